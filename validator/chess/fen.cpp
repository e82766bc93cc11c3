#include "chess/fen.hpp"

#include <algorithm>
#include <charconv>

#include "base/characters.hpp"
#include "chess/legal_moves.hpp"
#include "chess/placement_writer.hpp"

namespace pgnlint::chess {
namespace {

/// A short text that is copied whole, so that writing it takes no branch.
struct Piecemeal {
  std::array<char, 7> text{};
  std::uint8_t length = 0;

  constexpr void add(char c) { text[length++] = c; }
  char* write(char* out) const {
    std::copy_n(reinterpret_cast<const char*>(this), sizeof(*this), out);
    return out + length;
  }
};

// By the rooks on a1, h1, a8 and h8, from the lowest bit.
constexpr auto standard_rights = [] {
  std::array<Piecemeal, 16> texts{};
  for (unsigned rooks = 0; rooks < texts.size(); ++rooks) {
    for (const unsigned corner : {1U, 0U, 3U, 2U}) {
      if ((rooks >> corner & 1U) != 0) texts[rooks].add("QKqk"[corner]);
    }
    if (rooks == 0) texts[rooks].add('-');
  }
  return texts;
}();

constexpr auto small_counters = [] {
  std::array<Piecemeal, 256> texts{};
  for (unsigned number = 0; number < texts.size(); ++number) {
    texts[number].add(' ');
    if (number >= 100) texts[number].add(static_cast<char>('0' + number / 100));
    if (number >= 10) texts[number].add(static_cast<char>('0' + number / 10 % 10));
    texts[number].add(static_cast<char>('0' + number % 10));
  }
  return texts;
}();

// By square. No pawn skips h8, so that stands for none.
constexpr auto en_passant_fields = [] {
  BySquare<Piecemeal> texts{};
  for (const Square square : all_squares) {
    const bool none = square.rank() == Rank::eighth;
    texts[square.index()].add(' ');
    texts[square.index()].add(none ? '-' : letter_of(square.file()));
    if (!none) texts[square.index()].add(digit_of(square.rank()));
  }
  return texts;
}();

char* write_counter(char* out, std::uint32_t number) {
  if (number < small_counters.size()) [[likely]]
    return small_counters[number].write(out);
  *out++ = ' ';
  return std::to_chars(out, out + 10, number).ptr;
}

char* write_rights(char* out, const Position& position, Bitboard rooks, CastlingStyle style) {
  for (const Color color : colors) {
    for (const Wing wing : {Wing::kingside, Wing::queenside}) {
      const auto rook = position.castling_rook(color, wing);
      if (!rook || !rooks.has(*rook)) continue;
      const Bitboard in_line = position.board.pieces(color, Role::rook) & Bitboard(rook->rank());
      const bool outermost = *rook == (wing == Wing::kingside ? in_line.last() : in_line.first());
      const bool by_file = position.chess960 && (style == CastlingStyle::shredder || !outermost);
      const char letter = by_file ? letter_of(rook->file()) : wing == Wing::kingside ? 'k' : 'q';
      *out++ = color == Color::white ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
  }
  return out;
}

char* write_castling_field(char* out, const Position& position, CastlingStyle style) {
  const std::uint64_t rooks = position.castling_rooks.bits();
  if (position.chess960 && rooks != 0) return write_rights(out, position, position.castling_rooks, style);
  return standard_rights[(rooks & 1U) | (rooks >> 6U & 2U) | (rooks >> 54U & 4U) | (rooks >> 60U & 8U)].write(out);
}

char* write_board_with_pockets(char* out, const Position& position) {
  out = write_placement_plainly(out, position.board, position.promoted);
  *out++ = '[';
  for (const Color color : colors) {
    for (const Role role : {Role::queen, Role::rook, Role::bishop, Role::knight, Role::pawn}) {
      out = std::fill_n(out, position.in_hand(color, role), Piece{color, role}.letter());
    }
  }
  *out++ = ']';
  return out;
}

Bitboard shown_en_passant(const Rules& rules, const Position& position, EnPassantStyle style) {
  if (style == EnPassantStyle::always || position.en_passant.empty()) return position.en_passant;
  const Bitboard beside = reach({opponent(position.turn), Role::pawn}, position.en_passant.first()) &
                          position.board.pieces(position.turn, Role::pawn);
  const bool shown = style == EnPassantStyle::xfen ? beside.any() : has_legal_en_passant(rules, position);
  return shown ? position.en_passant : Bitboard();
}

bool could_have_been_skipped(const Position& position, Square skipped) {
  const Color mover = opponent(position.turn);
  if (relative(mover, skipped.rank()) != Rank::third) return false;
  const Bitboard vacated = Bitboard(skipped) | Bitboard(ahead(position.turn, skipped));
  return position.board.pieces(mover, Role::pawn).has(ahead(mover, skipped)) &&
         (position.board.occupied() & vacated).empty();
}

}  // namespace

char* write_fen(char* out, const Rules& rules, const Position& position, FenStyle style) {
  out = rules.traits().has_drops ? write_board_with_pockets(out, position) : write_placement(out, position.board);
  out = std::copy_n(&" w  b "[std::size_t{3} * index_of(position.turn)], 4, out) - 1;
  out = write_castling_field(out, position, style.castling);
  const Bitboard skipped = shown_en_passant(rules, position, style.en_passant);
  out = en_passant_fields[(skipped | Bitboard(Square(File::h, Rank::eighth))).first().index()].write(out);
  if (rules.traits().counts_checks) {
    for (const Color color : colors) {
      *out++ = color == Color::white ? ' ' : '+';
      *out++ = static_cast<char>('3' - position.checks_given[index_of(color)]);
    }
  }
  if (!style.counters) return out;
  return write_counter(write_counter(out, position.halfmove_clock), position.fullmove_number);
}

std::string to_fen(const Rules& rules, const Position& position, FenStyle style) {
  std::array<char, max_fen_bytes> buffer{};
  return {buffer.data(), write_fen(buffer.data(), rules, position, style)};
}

std::string castling_letters(const Position& position, Bitboard rooks, CastlingStyle style) {
  std::array<char, 4> buffer{};
  return {buffer.data(), write_rights(buffer.data(), position, rooks, style)};
}

std::optional<Square> castling_rook_named(const Board& board, char letter, bool chess960) {
  const Color color = is_capital(letter) ? Color::white : Color::black;
  const Rank home = relative(color, Rank::first);
  const auto king = board.king(color);
  if (!king || king->rank() != home || (!chess960 && king->file() != File::e)) return std::nullopt;
  Bitboard rooks = board.pieces(color, Role::rook) & Bitboard(home);
  if (!chess960) rooks &= Bitboard(File::a) | Bitboard(File::h);
  const char small = to_small(letter);
  if (small == 'k' || small == 'q') {
    rooks &= ray(*king, Square(small == 'k' ? File::h : File::a, home));
  } else {
    rooks &= Bitboard(file_named(small));
  }
  if (rooks.empty()) return std::nullopt;
  return small == 'k' ? rooks.last() : rooks.first();
}

Position position_from(const reader::FenRecord& record, const Rules& rules, bool chess960) {
  Position position;
  position.turn = record.turn;
  position.chess960 = chess960;
  position.halfmove_clock = record.halfmove_clock.value_or(0);
  position.fullmove_number = std::max(record.fullmove_number.value_or(1), 1U);
  for (const Square square : all_squares) {
    if (const auto piece = record.board[square.index()]) position.board.put(square, *piece);
  }
  for (const char letter : rules.traits().has_castling ? record.castling_letters : "") {
    const auto rook = castling_rook_named(position.board, letter, chess960);
    if (!rook) continue;
    const Square king = position.board.pieces(is_capital(letter) ? Color::white : Color::black, Role::king).first();
    if ((position.castling_rooks & ray(king, *rook)).empty()) position.castling_rooks |= Bitboard(*rook);
  }
  if (record.en_passant && could_have_been_skipped(position, *record.en_passant)) {
    position.en_passant = Bitboard(*record.en_passant);
  }
  if (rules.traits().has_drops) {
    for (const Square square : record.promoted) position.promoted |= Bitboard(square);
    for (const Piece piece : record.pocket) ++position.in_hand(piece.color, piece.role);
  }
  if (rules.traits().counts_checks && record.checks_given) {
    for (const Color color : colors) {
      position.checks_given[index_of(color)] = static_cast<std::uint8_t>((*record.checks_given)[index_of(color)]);
    }
  }
  position.in_check = rules.checkers(position.board, position.turn).any();
  return position;
}

}  // namespace pgnlint::chess
