#include "game/tokens.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/characters.hpp"
#include "reader/read_move.hpp"
#include "reader/read_result.hpp"

namespace pgnlint::game {
namespace {

bool begins_a_move(std::string_view word, const Language& language) {
  static constexpr std::array endings{"1", "a1", "Q", "O"};  // Of `Nf`, `Nx`, `e8` and `O-`.
  return std::any_of(endings.begin(), endings.end(), [&](const char* ending) {
    return reader::read_move(std::string(word) + ending, language).has_value();
  });
}

}  // namespace

bool is_cut(const reader::Section& section, const Token& token) {
  const std::string_view text = section.text_of(token);
  if (!section.ends_file() || token.span.end() != section.text.size()) return false;
  if (text.size() > 8 || text.find_first_of(" }") != std::string_view::npos) return false;
  // A paste has no last line end either, and its `Nf9` is a slip.
  return !is_letter(text.front()) || begins_a_move(text, *section.language);
}

bool is_numeric_move(const reader::Section& section, std::size_t token) {
  const std::string_view digits = section.text_of(section.tokens[token]);
  return token > 0 && section.tokens[token - 1].kind == TokenKind::move_number &&
         (digits.size() == 4 || digits.size() == 5) && digits.find_first_not_of("12345678") == std::string_view::npos;
}

bool may_be_remark(std::string_view text) {
  return text.size() > 7 || std::none_of(text.begin(), text.end(), is_digit);
}

bool ends_move(const reader::Section& section, std::size_t token) {
  return token > 0 && section.tokens[token - 1].is_move() &&
         section.tokens[token - 1].span.end() == section.tokens[token].span.offset;
}

bool is_lone_question(const reader::Section& section, std::size_t token) {
  const Token& marks = section.tokens[token];
  return marks.kind == TokenKind::suffix && !ends_move(section, token) &&
         section.text_of(marks).find('!') == std::string_view::npos;
}

bool stands_for_move(const reader::Section& section, std::size_t token) {
  if (!is_lone_question(section, token) || token == 0) return false;
  const std::size_t before = token - (token > 1 && is_lone_question(section, token - 1) ? 2 : 1);  // `4. ?? ??`
  return section.tokens[before].kind == TokenKind::move_number;
}

bool may_be_forfeit(const reader::Section& section, std::size_t token) {
  const std::string_view text = section.text_of(section.tokens[token]);
  const auto is_play = [](const Token& each) { return each.is_move() || each.is_annotation(); };
  const auto earlier = section.tokens.first(token);
  const auto later = section.tokens.subspan(token + 1);
  return (text == "=" || reader::read_result(text)) && std::none_of(earlier.rbegin(), earlier.rend(), is_play) &&
         std::none_of(later.begin(), later.end(), is_play);
}

bool starts_unread_pair(const reader::Section& section, std::size_t token) {
  const auto is_number = [&](std::size_t index) { return section.tokens[index].kind == TokenKind::move_number; };
  return token + 2 < section.tokens.size() && stands_for_move(section, token) && is_number(token - 1) &&
         is_lone_question(section, token + 1) && is_number(token + 2) &&
         number_in(section, section.tokens[token + 2]) == number_in(section, section.tokens[token - 1]) + 1;
}

std::size_t next_brace(const reader::Section& section, std::size_t from, bool is_in_variation) {
  const auto rest = section.tokens.subspan(from);
  int depth = 0;
  const auto found = std::find_if(rest.begin(), rest.end(), [&](const Token& token) {
    if (token.kind == TokenKind::variation_start) ++depth;
    if (token.kind == TokenKind::variation_end && --depth < 0) return is_in_variation;
    return token.kind == TokenKind::comment ||
           (token.kind == TokenKind::unreadable && section.text_of(token).find('}') != std::string_view::npos);
  });
  return from + static_cast<std::size_t>(found - rest.begin());
}

std::optional<std::size_t> first_unclosed_variation(const reader::Section& section) {
  std::optional<std::size_t> outermost;
  std::size_t depth = 0;
  for (std::size_t i = 0; i < section.tokens.size(); ++i) {
    const TokenKind kind = section.tokens[i].kind;
    if (kind == TokenKind::variation_start && depth++ == 0) outermost = i;
    if (kind == TokenKind::variation_end && depth > 0 && --depth == 0) outermost.reset();
  }
  return outermost;
}

std::span<const Token> empty_variation_at(const reader::Section& section, std::size_t opener) {
  const auto tokens = section.tokens.subspan(opener);
  const auto first = std::find_if(tokens.begin() + 1, tokens.end(), [](const Token& token) {
    return token.is_move() || token.kind == TokenKind::unreadable || token.kind == TokenKind::variation_start ||
           token.kind == TokenKind::variation_end;
  });
  if (first == tokens.end() || first->kind != TokenKind::variation_end) return {};
  return {tokens.begin(), first + 1};
}

std::optional<std::size_t> main_line_token_before(const reader::Section& section, std::size_t token) {
  for (std::size_t depth = 0; token-- > 0;) {
    const TokenKind kind = section.tokens[token].kind;
    if (kind == TokenKind::variation_end) {
      ++depth;
    } else if (kind == TokenKind::variation_start) {
      if (depth-- == 0) break;
    } else if (depth == 0) {
      return token;
    }
  }
  return std::nullopt;
}

}  // namespace pgnlint::game
