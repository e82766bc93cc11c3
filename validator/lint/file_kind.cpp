#include "lint/file_kind.hpp"

#include "base/characters.hpp"
#include "reader/read_fen.hpp"
#include "reader/section.hpp"
#include "text/file_kind.hpp"

namespace pgnlint::lint {
namespace {

/// A short file of nothing but stray text is a server's complaint, or a letter.
std::optional<std::string_view> kind_without_games(std::string_view text, const Settings& settings) {
  if (text.starts_with("[Event \"")) return std::nullopt;
  reader::SectionReader reader;
  bool has_stray_text = false;
  for (std::size_t start = 0; start < text.size();) {
    const reader::Section section = reader.read(text, start, settings.format, *settings.language);
    if (section.kind != reader::SectionKind::interlude) return std::nullopt;
    has_stray_text = has_stray_text || (!section.tokens.empty() && section.tokens.back().kind == TokenKind::stray_text);
    start += section.text.size();
  }
  if (!has_stray_text) return std::nullopt;
  return reader::read_fen(trim(text)).board_is_read ? "a list of FENs" : "text without any game";
}

}  // namespace

std::optional<std::string_view> foreign_kind_of(std::string_view start, std::string_view name, const Settings& settings,
                                                bool is_whole) {
  // JSON, RTF and PDF start as a comment or an escape line does.
  const bool starts_with_remark = trim(start).starts_with('{') || start.starts_with('%');
  if (starts_with_remark && reader::starts_with_standard_game(start.substr(0, text::head_bytes))) return std::nullopt;
  if (const auto kind = text::foreign_kind_of(start, name)) return kind;
  return is_whole && start.size() < text::head_bytes ? kind_without_games(start, settings) : std::nullopt;
}

}  // namespace pgnlint::lint
