#pragma once

#include <string>

#include "chess/rules.hpp"
#include "reader/read_fen.hpp"

namespace pgnlint::chess {

enum class EnPassantStyle : std::uint8_t { always, legal, xfen };
enum class CastlingStyle : std::uint8_t { xfen, shredder };

/// It is passed for every FEN, and four bytes are loaded at once.
struct alignas(4) FenStyle {
  EnPassantStyle en_passant = EnPassantStyle::always;
  CastlingStyle castling = CastlingStyle::xfen;
  bool counters = true;  // EPD has none.
};

/// Room for any FEN, with full pockets and every piece promoted.
inline constexpr std::size_t max_fen_bytes = 320;

/// Returns the end. `out` must have `max_fen_bytes` of room.
char* write_fen(char* out, const Rules& rules, const Position& position, FenStyle style = {});
std::string to_fen(const Rules& rules, const Position& position, FenStyle style = {});

/// FEN's letters for those of the position's castling rights that belong to `rooks`. Empty for none.
std::string castling_letters(const Position& position, Bitboard rooks, CastlingStyle style = CastlingStyle::xfen);

/// The rook that a letter of FEN's castling field stands for, if the board allows that right.
std::optional<Square> castling_rook_named(const Board& board, char letter, bool chess960);

/// The position of a record, without the castling and en passant rights that its board denies.
Position position_from(const reader::FenRecord& record, const Rules& rules, bool chess960);

}  // namespace pgnlint::chess
