#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "base/basics.hpp"

namespace pgnlint::reader {

inline constexpr std::size_t most_counter_digits = 8;

/// Why a FEN cannot be read.
struct FenError {
  enum class Kind : std::uint8_t {
    empty,
    web_address,
    piece,
    rank_length,
    rank_count,
    pocket,
    no_turn,
    turn,
    castling,
    en_passant,
    counter,
    extra_text
  };
  Kind kind = Kind::empty;
  Span span{};
  Rank rank = Rank::first;  // For `rank_length`.
  unsigned count = 0;       // Of squares or ranks.
};

/// A FEN as written. It is not yet a position that can be played from.
struct FenRecord {
  std::array<std::optional<Piece>, 64> board{};  // By `Square::index`.
  std::vector<Square> promoted{};
  std::vector<Piece> pocket{};
  Color turn = Color::white;
  std::string_view castling_letters{};
  std::optional<Square> en_passant{};
  std::optional<std::array<unsigned, 2>> checks_given{};  // White's first.
  std::optional<unsigned> halfmove_clock{};
  std::optional<unsigned> fullmove_number{};

  // A field that is not there has an empty span.
  Span placement_span{}, pocket_span{}, turn_span{}, castling_span{}, en_passant_span{}, checks_span{}, fullmove_span{};
  bool board_is_read = false;
  bool is_misspelled = false;  // Such as `44` for `8`, or a capital `W`.
  std::optional<FenError> error{};
};

/// Spans count from the start of `text`, which the record's views point into.
FenRecord read_fen(std::string_view text);

struct EpdOperation {
  Span opcode{};
  std::vector<Span> operands{};
};

/// A line of a `.fen` or `.epd` file.
struct PositionLine {
  Span fen{};
  std::vector<EpdOperation> operations{};
  std::optional<Span> first_label{};  // Text between the operations that is none.
  std::optional<Span> unreadable{};
  bool lacks_last_semicolon = false;
};

PositionLine read_position_line(std::string_view line);

}  // namespace pgnlint::reader
