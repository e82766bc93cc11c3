#include "annotations/endings.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>

#include "annotations/commands.hpp"
#include "base/characters.hpp"

namespace pgnlint::annotations {
namespace {

using Ending = StatedEnding;

// clang-format off
constexpr std::array words_of_programs{
    // Cute Chess and fastchess
    Ending{Ending::Kind::mate, Color::white, false, "White mates"},
    Ending{Ending::Kind::mate, Color::black, false, "Black mates"},
    Ending{Ending::Kind::stalemate, {}, false, "Draw by stalemate"},
    Ending{Ending::Kind::repetition, {}, false, "Draw by 3-fold repetition"},
    Ending{Ending::Kind::fifty_moves, {}, false, "Draw by fifty moves rule"},
    Ending{Ending::Kind::dead_material, {}, false, "Draw by insufficient mating material"},
    // TCEC
    Ending{Ending::Kind::repetition, {}, false, "3-Fold repetition"},
    Ending{Ending::Kind::fifty_moves, {}, false, "Fifty moves rule"},
    Ending{Ending::Kind::dead_material, {}, false, "Insufficient mating material"},
    // Lichess
    Ending{Ending::Kind::mate, Color::white, false, "White wins by checkmate."},
    Ending{Ending::Kind::mate, Color::black, false, "Black wins by checkmate."},
    Ending{Ending::Kind::stalemate, {}, false, "Draw by stalemate."},
    Ending{Ending::Kind::material_of_one_side, {}, false, "Draw by time and insufficient material."},
    // Chess.com
    Ending{Ending::Kind::stalemate, {}, false, "Game drawn by stalemate"},
    Ending{Ending::Kind::little_material, {}, false, "Game drawn by insufficient material"},
    Ending{Ending::Kind::material_of_one_side, {}, false, "Game drawn by timeout vs insufficient material"},
    Ending{Ending::Kind::fifty_moves, {}, false, "Game drawn by 50-move rule"},
    // Other servers
    Ending{Ending::Kind::repetition, {}, true, "Draw by threefold repetition."},
    Ending{Ending::Kind::fifty_moves, {}, true, "Draw by 50-move rule"},
    // FICS
    Ending{Ending::Kind::mate, Color::black, false, "White checkmated"},
    Ending{Ending::Kind::mate, Color::white, false, "Black checkmated"}};

/// In a comment these may be an annotator's. A lone `mate` is the goal of an exercise, even in the tag.
constexpr std::array words_of_tags{
    Ending{Ending::Kind::repetition, {}, false, "game drawn by repetition"},
    Ending{Ending::Kind::mate, {}, true, "checkmate"},
    Ending{Ending::Kind::stalemate, {}, true, "stalemate"},
    Ending{Ending::Kind::repetition, {}, true, "repetition"},
    Ending{Ending::Kind::repetition, {}, true, "threefold repetition"},
    Ending{Ending::Kind::fifty_moves, {}, true, "fifty moves"},
    Ending{Ending::Kind::fifty_moves, {}, true, "fifty move rule"},
    Ending{Ending::Kind::fifty_moves, {}, true, "50 move rule"},
    Ending{Ending::Kind::little_material, {}, true, "insufficient material"}};
// clang-format on

/// A line may have been wrapped at any space.
std::string on_one_line(std::string_view text) {
  std::string line;
  for (const char c : text) {
    if (!is_blank(c) || !line.ends_with(' ')) line += is_blank(c) ? ' ' : c;
  }
  return line;
}

std::optional<Ending> find_ending(std::span<const Ending> known, std::string_view plain, std::string_view written) {
  const auto found = std::find_if(known.begin(), known.end(), [&](const Ending& each) { return each.words == plain; });
  if (found == known.end()) return std::nullopt;
  return Ending{found->kind, found->winner, found->may_be_claimed, written};
}

/// `0.003s`, `mb=+1+0+0+0+0` and `book`, but neither `Kh8` nor `e8=Q`.
bool ends_with_figures(std::string_view text) {
  const std::string_view word = text.substr(text.find_last_of(" \r\n") + 1);
  const std::size_t equals = word.find('=');
  if (equals != std::string_view::npos)
    return equals > 0 && !(is_digit(word[equals - 1]) && equals + 1 < word.size() && is_capital(word[equals + 1]));
  return word == "book" || word.ends_with('"') ||
         (word.size() > 1 && word.back() == 's' && is_digit(word[word.size() - 2]));
}

std::string_view without_commands_around(std::string_view comment) {
  for (std::string_view rest = comment; const auto command = take_command(rest);) {
    const std::string_view before = trim({comment.data(), command->text.data()});
    if (!before.empty()) return before;
    comment = rest;
  }
  return trim(comment);
}

}  // namespace

std::optional<StatedEnding> ending_in_tag(std::string_view value) {
  value = trim(value);
  if (value.ends_with(" won by checkmate")) return Ending{.words = value};
  if (const auto ending = find_ending(words_of_programs, value, value)) return ending;
  std::string plain(value);
  for (char& c : plain) c = c == '_' || c == '-' ? ' ' : to_small(c);
  return find_ending(words_of_tags, plain, value);
}

std::optional<StatedEnding> ending_in_comment(std::string_view comment) {
  std::string_view words = without_commands_around(comment);
  for (const std::string_view result : {"1-0", "0-1", "1/2-1/2", "½-½"}) {
    if (words.starts_with(result)) words = trim(words.substr(result.size()));
  }
  const std::size_t comma = words.rfind(',');
  const bool follows_figures = comma != std::string_view::npos && ends_with_figures(words.substr(0, comma));
  if (follows_figures) words = trim(words.substr(comma + 1));
  if (follows_figures && words == "Stalemate")
    return Ending{.kind = Ending::Kind::stalemate, .words = words};  // TCEC's
  return find_ending(words_of_programs, on_one_line(words), words);
}

}  // namespace pgnlint::annotations
