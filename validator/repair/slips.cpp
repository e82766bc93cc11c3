#include "repair/slips.hpp"

#include "chess/san.hpp"
#include "repair/slip_weights.hpp"

namespace pgnlint::repair {
namespace {

using namespace chess;

Cost unless_alike(char written, char meant, Cost otherwise) {
  if (written == meant) return 0;
  for (const auto& [pairs, cost] : slip::look_alikes) {
    for (std::size_t i = 0; i < pairs.size(); i += 3) {
      if (std::minmax(pairs[i], pairs[i + 1]) == std::minmax(written, meant)) return std::min(cost, otherwise);
    }
  }
  return otherwise;
}

Cost of_other_line(unsigned written, unsigned meant, Cost mirrored) {
  const Cost by_distance = written + 1 == meant || meant + 1 == written ? slip::next_line : slip::other_line;
  return written + meant == 7 ? std::min(mirrored, by_distance) : by_distance;
}

Cost of_file(File written, File meant) {
  return unless_alike(letter_of(written), letter_of(meant),
                      of_other_line(index_of(written), index_of(meant), slip::mirrored_file));
}

Cost of_rank(Rank written, Rank meant) {
  return unless_alike(digit_of(written), digit_of(meant),
                      of_other_line(index_of(written), index_of(meant), slip::mirrored_rank));
}

Cost of_role(const Clue& clue, Role meant) {
  const Role written = *clue.role;
  if (written == Role::pawn && meant == Role::bishop && clue.origin == Origin(File::b)) return slip::small_bishop;
  const auto letter = [](Role role) { return Piece{Color::white, role}.letter(); };
  return unless_alike(letter(written), letter(meant),
                      written == Role::pawn || meant == Role::pawn ? slip::letter_lost_or_added : slip::wrong_letter);
}

bool repeats(const WrittenLine& line, std::size_t at, std::size_t back) {
  return at >= back && line.words[at].kind == Word::Kind::move && line.words[at - back].clue == line.words[at].clue;
}

Cost of_dropping(const WrittenLine& line, std::size_t at) {
  const Word& word = line.words[at];
  const bool is_surplus = word.plies_lacking.value_or(0) < 0;
  if (word.kind == Word::Kind::prose) return 0;
  if (word.kind == Word::Kind::question_marks)
    return is_surplus ? 0 : word.plies_lacking ? slip::never_played : slip::stray_marks;
  if (repeats(line, at, 2) && repeats(line, at - 1, 2)) return slip::rest_of_row_written_twice;
  if (repeats(line, at, 1) || repeats(line, at, 2))
    return is_surplus ? slip::surplus_written_twice : slip::written_twice;
  return is_surplus ? slip::surplus_by_numbers : slip::never_played;
}

}  // namespace

WordCosts::Habits WordCosts::Habits::of(const WrittenLine& line) {
  Habits habits;
  for (const Word& word : line.words) {
    habits.marks_checks = habits.marks_checks || word.clue.mark != CheckMark::none;
    habits.marks_captures = habits.marks_captures || word.written.san.capture;
  }
  return habits;
}

WordCosts::WordCosts(const WrittenLine& line, std::size_t at, Habits habits)
    : word_(&line.words[at]),
      habits_(habits),
      one_before_(at >= 1 ? &line.words[at - 1].clue : nullptr),
      two_before_(at >= 2 ? &line.words[at - 2].clue : nullptr),
      of_any_move_(slip::any_other_move - (3 - word_->clue.parts()) * slip::each_part_unread),
      of_no_move_(of_dropping(line, at)),
      of_lost_ply_(word_->follows_gap || word_->plies_lacking > 0 ? 0 : slip::left_out) {
  const Clue& clue = word_->clue;
  for (unsigned i = 0; i < 8; ++i) {
    if (clue.role && i < roles.size()) by_role_[i] = of_role(clue, roles[i]);
    if (clue.file) by_file_[i] = of_file(*clue.file, static_cast<File>(i));
    if (clue.rank) by_rank_[i] = of_rank(*clue.rank, static_cast<Rank>(i));
  }
  for (std::size_t near = at - std::min<std::size_t>(at, 2); near < std::min(at + 3, line.words.size()); ++near) {
    const Clue& other = line.words[near].clue;
    if (near != at && other.role && other.to()) written_nearby_[index_of(*other.role)] |= Bitboard(*other.to());
    if (near != at && other.is_castling())
      written_nearby_[index_of(Role::king)] |=
          back_ranks & Bitboard(other.form == MoveForm::kingside_castling ? File::g : File::c);
  }
}

Cost WordCosts::of_move(const Position& position, const LastMoves& last, const Choice& choice) const {
  const Move move = choice.move;
  if (move.kind == MoveKind::null) return word_->clue.form == MoveForm::null ? 0 : impossible;
  if (word_->kind == Word::Kind::prose || word_->clue.form == MoveForm::null) return slip::remark_for_move;
  const Cost most =
      written_nearby_[index_of(move.role)].has(move.destination()) ? of_misplaced(move, last) : of_any_move_;
  if (move.kind == MoveKind::castling) return std::min(of_castling(move), most);
  if (word_->clue.is_castling())
    return move.role == Role::king && back_ranks.has(move.to) ? std::min(slip::other_line, most) : most;
  const Cost named =
      by_role_[index_of(move.role)] + by_file_[index_of(move.to.file())] + by_rank_[index_of(move.to.rank())];
  return named >= most ? most : std::min(named + of_spelling(position, choice), most);
}

Cost WordCosts::of_misplaced(Move move, const LastMoves& last) const {
  const auto completes_swap = [&](const Clue* earlier, Move played_there) {
    return earlier != nullptr && earlier->names(move) && word_->clue.names(played_there);
  };
  return completes_swap(one_before_, last.theirs) || completes_swap(two_before_, last.ours) ? slip::rest_of_swap
                                                                                            : slip::out_of_order;
}

Cost WordCosts::of_castling(Move move) const {
  const Clue& clue = word_->clue;
  if (clue.is_castling())
    return (clue.form == MoveForm::kingside_castling) == (move.wing() == Wing::kingside) ? 0 : slip::other_wing;
  if (clue.parts() == 0) return 0;
  if (clue.role.value_or(Role::king) != Role::king || (clue.to() != move.to && clue.to() != move.destination()))
    return impossible;
  return clue.origin == Origin(move.from) ? 0 : slip::castling_as_king_move;
}

Cost WordCosts::of_spelling(const Position& position, const Choice& choice) const {
  const Clue& clue = word_->clue;
  const Move move = choice.move;
  if (clue.parts() == 0 && !clue.captures) return 0;
  const bool captures = move.kind == MoveKind::en_passant || position.board.occupied().has(move.to);
  Cost cost = of_origin(choice, captures) + of_capture(position, move, captures);
  if ((clue.form == MoveForm::drop) != (move.kind == MoveKind::drop)) cost += slip::wrong_letter;
  if (move.kind != MoveKind::promotion) return cost + (clue.form == MoveForm::promotion ? slip::any_other_move : 0);
  return cost + (!clue.promoted_to                      ? slip::promotion_left_out
                 : clue.promoted_to == move.promoted_to ? 0
                                                        : slip::other_promotion);
}

Cost WordCosts::of_origin(const Choice& choice, bool captures) const {
  const Clue& clue = word_->clue;
  const Move move = choice.move;
  const Bitboard named = squares_of(clue.origin);
  if (const auto from = clue.origin.square(); from && clue.is_long)
    return of_file(from->file(), move.from.file()) + of_rank(from->rank(), move.from.rank());
  if (clue.role == Role::bishop && move.role == Role::pawn && captures && move.from.file() == File::b)
    return slip::small_bishop - slip::letter_lost_or_added;  // In place of what its role has cost.
  if (move.role == Role::pawn) {
    if (clue.role != Role::pawn || named.has(move.from))
      return clue.origin.empty() && captures && clue.role == Role::pawn ? slip::origin_left_out : 0;
    return clue.origin.file() ? std::min(of_file(*clue.origin.file(), move.from.file()), slip::other_pawn)
                              : slip::other_pawn;
  }
  if (clue.role == Role::pawn || word_->kind != Word::Kind::move) return 0;
  if (!named.has(move.from)) return choice.rivals.any() ? slip::other_piece : slip::false_origin;
  if ((named & choice.rivals).any()) return slip::origin_left_out;
  return choice.rivals.empty() && !clue.origin.empty() ? slip::needless_origin : 0;
}

Cost WordCosts::of_capture(const Position& position, Move move, bool captures) const {
  const Clue& clue = word_->clue;
  if (!captures) return clue.captures ? slip::false_capture : 0;
  if (!clue.captures) return habits_.marks_captures ? slip::capture_unmarked : slip::mark_left_out_by_habit;
  const Role victim = move.kind == MoveKind::en_passant ? Role::pawn : position.board.role_at(move.to);
  return clue.victim.value_or(victim) == victim ? 0 : slip::other_victim;
}

Cost WordCosts::of_mark(const Rules& rules, const Position& after) const {
  const Clue& clue = word_->clue;
  if (clue.mark == CheckMark::none) {
    if (!after.in_check || clue.parts() == 0) return 0;
    return habits_.marks_checks ? slip::check_unmarked : slip::mark_left_out_by_habit;
  }
  if (clue.mark == CheckMark::check) return after.in_check ? 0 : slip::false_check;
  const CheckMark due = mark_for(rules, after);
  return due == CheckMark::mate ? 0 : slip::false_mate + (due == CheckMark::none ? slip::false_check : 0);
}

}  // namespace pgnlint::repair
