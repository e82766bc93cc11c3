#include "game/reading.hpp"

#include "chess/legal_moves.hpp"
#include "reader/read_move.hpp"

namespace pgnlint::game {
namespace {

using namespace chess;

Reading resolved(const Rules& rules, const Position& position, const WrittenMove& written) {
  Reading reading{written};
  const Resolution resolution = resolve(rules, position, written.san);
  if (const auto* one = std::get_if<Resolved>(&resolution)) reading.move = one->move;
  if (const auto* several = std::get_if<Ambiguous>(&resolution)) {
    for (const Square from : several->origins) {
      reading.rivals.push_back(move_between(position, from, written.san.to, written.san.promoted_to));
    }
  }
  return reading;
}

// `ed`
Reading on_any_rank(const Rules& rules, const Position& position, WrittenMove written) {
  Reading found{written};
  for (const Square to : Bitboard(written.san.to.file())) {
    written.san.to = to;
    const Reading reading = resolved(rules, position, written);
    if (!reading.move) continue;
    found.written = written;
    found.rivals.push_back(*reading.move);
  }
  if (found.rivals.size() == 1) {
    found.move = found.rivals.front();
    found.rivals.clear();
  }
  return found;
}

// `e1g1`, or `e1h1` as Chess960 engines write it.
std::optional<MoveForm> castling_by_squares(const Position& position, const San& san) {
  const auto from = san.origin.square();
  const Rank home = relative(position.turn, Rank::first);
  if (san.role != Role::king || !from || from != position.board.king(position.turn)) return std::nullopt;
  if (from->rank() != home || san.to.rank() != home) return std::nullopt;
  const bool kingside = san.to.file() > from->file();
  const bool leaps = san.to.file() == (kingside ? File::g : File::c) && between(*from, san.to).any();
  if (!leaps && !(position.castling_rooks & position.board.pieces(position.turn)).has(san.to)) return std::nullopt;
  return kingside ? MoveForm::kingside_castling : MoveForm::queenside_castling;
}

bool could_be_small_bishop(const WrittenMove& written, const Language& language) {
  return !written.names_role && written.san.form == MoveForm::ordinary && written.san.origin == Origin(File::b) &&
         language.letter(Role::bishop) == "B";
}

Reading as_bishop(const Rules& rules, const Position& position, WrittenMove written) {
  written.san.role = Role::bishop;
  written.san.origin = {};
  written.names_role = true;
  written.deviations.remove(Deviation::short_pawn_capture);
  written.deviations.add(Deviation::letter_case);
  return resolved(rules, position, written);
}

}  // namespace

WrittenMove written_move(const reader::Section& section, const Token& token) {
  if (token.kind == TokenKind::move) return {.san = token.san, .names_role = token.san.role != Role::pawn};
  const auto read = reader::read_move(section.text_of(token), *section.language);
  // Only a move that was joined with a second check mark fails here.
  return read ? *read : WrittenMove{.unknown_letter = {0, token.span.length}};
}

Reading interpret(const Rules& rules, const Position& position, const WrittenMove& written, const Language& language) {
  if (written.unknown_letter.length != 0) return {written};
  if (!written.names_target_rank) return on_any_rank(rules, position, written);
  WrittenMove understood = written;
  if (const auto from = written.san.origin.square()) {
    if (!written.names_role && position.board.pieces(position.turn).has(*from)) {
      understood.san.role = position.board.role_at(*from);
    }
    if (const auto castling = castling_by_squares(position, understood.san)) {
      understood.san = {.form = *castling, .role = Role::king, .mark = written.san.mark};
      understood.deviations.add(Deviation::long_algebraic);
    }
  }
  Reading reading = resolved(rules, position, understood);
  if (reading.move || !could_be_small_bishop(written, language)) return reading;
  Reading bishop = as_bishop(rules, position, written);
  const File target = written.san.to.file();
  const bool pawn_could_take = target == File::a || target == File::c;
  return bishop.move || !bishop.rivals.empty() || !pawn_could_take ? bishop : reading;
}

San standard_spelling(const Rules& rules, const Position& before, Move move, const Position& after) {
  San san = unmarked_san(rules, before, move);
  san.mark = mark_for(rules, after);
  return san;
}

std::optional<JoinedMoves> as_two_moves(const Rules& rules, const Position& position, std::string_view text,
                                        const Reading& whole, const Language& language) {
  if (whole.move || !whole.rivals.empty() || !whole.written.san.origin.square()) return std::nullopt;
  const std::size_t cut = text.find_first_of("12345678") + 1;
  const auto first = reader::read_move(text.substr(0, cut), language);
  const auto second = reader::read_move(text.substr(cut), language);
  if (!first || !second || !second->deviations.empty()) return std::nullopt;
  JoinedMoves joined{interpret(rules, position, *first, language), {}, static_cast<std::uint32_t>(cut)};
  if (!joined.first.move) return std::nullopt;
  joined.second = interpret(rules, rules.after(position, *joined.first.move), *second, language);
  return joined.second.move ? std::optional(joined) : std::nullopt;
}

std::string in_english(const reader::Section& section, const Token& move) {
  if (move.kind == TokenKind::move) return to_string(move.san);
  std::string text(section.text_of(move));
  const WrittenMove written = written_move(section, move);
  for (const auto& [letter, role] : {std::pair(written.promotion_letter, written.san.promoted_to),
                                     std::pair(written.role_letter, written.san.role)}) {
    if (letter.length != 0 && role != Role::pawn) text.replace(letter.offset, letter.length, english().letter(role));
  }
  return text;
}

}  // namespace pgnlint::game
