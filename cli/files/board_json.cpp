#include "files/board_json.hpp"

#include "config/json.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::cli::files {
namespace {

using config::Json;
using config::member;
using text::Failure;
using text::phrase;

std::string word_at(const Json& object, const char* key, std::string_view missing) {
  const Json* value = member(object, key);
  if (value == nullptr || (value->is_string() && value->get<std::string>().empty())) return std::string(missing);
  if (value->is_number_unsigned()) return value->dump();
  if (!value->is_string() || value->get<std::string>().find(' ') != std::string::npos) {
    throw Failure(phrase("`{}` cannot be {}", key, text::backticked(value->dump())));
  }
  return value->get<std::string>();
}

std::string rank_text(const Json& squares, Rank rank, const Json* promoted) {
  if (!squares.is_array() || squares.size() != 8)
    throw Failure(phrase("rank {} of `board` must be a list of 8 strings", rank));
  std::string text;
  for (unsigned file = 0; file < 8; ++file) {
    const Square square(static_cast<File>(file), rank);
    const std::string letter = squares[file].is_string() ? squares[file].get<std::string>() : squares[file].dump();
    if (letter.size() > 1 || letter.find_first_not_of("PNBRQKpnbrqk") != std::string::npos) {
      throw Failure(phrase("{} on {} of `board` is neither a piece letter nor \"\"", text::backticked(letter), square));
    }
    if (!letter.empty()) {
      const bool is_promoted =
          promoted != nullptr && std::find(promoted->begin(), promoted->end(), square.name()) != promoted->end();
      text += is_promoted ? letter + '~' : letter;
    } else if (!text.empty() && is_digit(text.back())) {
      ++text.back();
    } else {
      text += '1';
    }
  }
  return text;
}

}  // namespace

BoardDescription read_board_json(std::string_view text) {
  const Json object = config::parse_json(text);
  const Json* board = member(object, "board");
  if (board == nullptr || !board->is_array() || board->size() != 8)
    throw Failure("`board` must be a list of 8 ranks, from rank 1 up");
  std::string fen;
  for (unsigned rank = 8; rank-- > 0;)
    fen += rank_text((*board)[rank], static_cast<Rank>(rank), member(object, "promoted")) + (rank > 0 ? "/" : "");
  if (member(object, "pockets") != nullptr) fen += '[' + word_at(object, "pockets", "") + ']';
  std::string turn = word_at(object, "to_move", "w");
  if (same_ignoring_case(turn, "white") || same_ignoring_case(turn, "black")) turn = to_small(turn.front());
  fen += phrase(" {} {} {}", turn, word_at(object, "castling_rights", "-"), word_at(object, "ep_target", "-"));
  if (member(object, "checks_left") != nullptr) fen += ' ' + word_at(object, "checks_left", "3+3");
  fen += phrase(" {} {}", word_at(object, "halfmove_clock", "0"), word_at(object, "fullmove_number", "1"));
  const Json* variant = member(object, "variant");
  return {fen, variant != nullptr && variant->is_string() ? std::optional(variant->get<std::string>()) : std::nullopt};
}

}  // namespace pgnlint::cli::files
