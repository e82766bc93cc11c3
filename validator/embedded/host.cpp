#include "embedded/host.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "reader/section.hpp"
#include "text/file_kind.hpp"

namespace pgnlint::embedded {
namespace {

bool has_any_extension(std::string_view name, std::initializer_list<std::string_view> extensions) {
  name = text::without_compression(name);
  return std::any_of(extensions.begin(), extensions.end(),
                     [&](std::string_view each) { return text::has_extension(name, each); });
}

}  // namespace

bool is_named_as_table(std::string_view name) { return has_any_extension(name, {".csv", ".tsv"}); }

std::optional<HostKind> host_kind_of(std::string_view name, std::optional<reader::Format> named_format,
                                     const Embedding& embedding) {
  // So that one choice can serve a whole repository, and no PGN file in it is passed over for having no marks.
  if (named_format)
    return named_format == reader::Format::pgn && embedding.one_per_line ? std::optional(HostKind::lines)
                                                                         : std::nullopt;
  if (has_any_extension(name, {".md", ".markdown", ".qmd", ".rmd"})) return HostKind::markdown;
  if (has_any_extension(name, {".mdx"})) return HostKind::mdx;
  if (!embedding.column.empty() && (embedding.column_is_latest || is_named_as_table(name))) return HostKind::table;
  if (!embedding.between.empty()) return HostKind::marked;
  if (embedding.one_per_line) return HostKind::lines;
  return embedding.column.empty() ? std::nullopt : std::optional(HostKind::table);
}

bool is_mistaken_for(HostKind kind, std::string_view name, std::string_view head, const Embedding& embedding) {
  const auto shows = [&](std::string_view mark) { return head.find(mark) != std::string_view::npos; };
  const auto shows_marks = [&](const Marks& marks) { return shows(marks.open); };
  if (kind == HostKind::table || kind == HostKind::lines || shows("```") || shows("~~~") ||
      std::any_of(embedding.between.begin(), embedding.between.end(), shows_marks))
    return false;
  // Prose may start with a move too, but a pipe is far more often a game.
  return is_named_as_table(name) ||
         ((trim(head).starts_with('[') || name == "-") && reader::starts_with_standard_game(head));
}

}  // namespace pgnlint::embedded
