#include "fields/position_cells.hpp"

#include <charconv>
#include <cstring>
#include <utility>

#include "annotations/commands.hpp"
#include "chess/legal_moves.hpp"
#include "game/analysis.hpp"
#include "game/move_numbers.hpp"

namespace pgnlint::fields {

Value PositionCells::line() const {
  return follows_move() ? game_cells_.line_of(game_.span_of(step_->ply)) : game_cells_.first_line();
}

// A move's UCI is sorted as a number, its first letter in the highest byte.
Value PositionCells::legal_moves_in(const chess::Position& position) {
  sort_keys_.clear();
  for (const chess::Move move : chess::legal_moves(*game_.rules, position)) {
    std::fill(write_uci(word_.data(), move, position.chess960), word_.data() + word_.size(), '\0');
    std::uint64_t& key = sort_keys_.emplace_back();
    for (const char c : word_) key = key << 8U | static_cast<unsigned char>(c);
  }
  std::sort(sort_keys_.begin(), sort_keys_.end());
  text_.clear();
  for (const std::uint64_t key : sort_keys_) {
    if (!text_.empty()) text_ += ' ';
    for (std::uint64_t rest = key; rest != 0; rest <<= 8U) text_ += static_cast<char>(rest >> 56U);
  }
  return SafeList{text_};
}

const game::MoveNotes& PositionCells::annotations() {
  if (!std::exchange(has_annotations_, true)) annotations_.read(game_, follows_move() ? &step_->ply : nullptr);
  return annotations_;
}

Value PositionCells::comment() {
  if (annotations().is_converted) game_cells_.note_converted_text();
  return annotations_.comment.empty() ? Value() : Text{annotations_.comment};
}

Value PositionCells::comment_text() {
  if (std::holds_alternative<std::monostate>(comment())) return {};
  text_ = annotations::without_commands(annotations_.comment).value_or(annotations_.comment);
  return game_cells_.as_text(trim(text_));
}

Value PositionCells::comment_before() {
  game::MoveNotes opening = opening_notes(game_, step_->ply);
  if (opening.is_converted) game_cells_.note_converted_text();
  return game_cells_.as_text(text_ = std::move(opening.comment));
}

Value PositionCells::operations() {
  if (game_.section.format == reader::Format::pgn || game_.fen->kind != game::FenKind::epd) return {};
  return game_cells_.as_text(trim(game_.section.text.substr(game_.fen->span.end())));
}

Value PositionCells::material() {
  text_.clear();
  for (const Color color : colors) {
    if (color == Color::black) text_ += 'v';
    for (const Role role : {Role::king, Role::queen, Role::rook, Role::bishop, Role::knight, Role::pawn})
      text_.append(static_cast<std::size_t>(position().board.pieces(color, role).count()),
                   Piece{Color::white, role}.letter());
  }
  return SafeText{text_};
}

Value PositionCells::repetitions() {
  if (repetitions_.empty()) repetitions_ = repetitions_of(game_);
  return std::int64_t{repetitions_[follows_move() ? step_->ply.node() : 0].count};
}

Value PositionCells::move_number() {
  if (move_numbers_.empty()) move_numbers_ = written_move_numbers(game_);
  return move_numbers_[step_->ply.index];
}

Value PositionCells::nags() { return annotations().nags.empty() ? Value() : Numbers(annotations_.nags); }

char* PositionCells::spell_ply(char* out) const {
  const std::uint32_t ply = step_->ply.number;
  if (ply < 10 || ply > 99) return std::to_chars(out, out + max_spelled_bytes, ply).ptr;
  out[0] = static_cast<char>('0' + ply / 10);
  out[1] = static_cast<char>('0' + ply % 10);
  return out + 2;
}

char* PositionCells::spell_san(char* out) const {
  if (game_.is_spelled_right) [[likely]]
    return copy_move(out, game_.section.text, game_.span_of(step_->ply));
  const std::string san =
      to_string(game::standard_spelling(*game_.rules, step_->before, step_->ply.move, step_->after));
  return std::copy(san.begin(), san.end(), out);
}

Value PositionCells::notes() {
  if (!findings_) {
    game_.for_each_fault([&all = findings_.emplace(MoveFindings())](const findings::Fault& fault) {
      if (!fault.is_about_move) return;
      all.offsets.push_back(fault.span.offset);
      all.messages.push_back(fault.message);
    });
  }
  const Span span = game_.span_of(step_->ply);
  const auto count_before = [&offsets = findings_->offsets](std::uint32_t offset) {
    return static_cast<std::size_t>(std::lower_bound(offsets.begin(), offsets.end(), offset) - offsets.begin());
  };
  const Texts within = Texts(findings_->messages).first(count_before(span.end())).subspan(count_before(span.offset));
  return within.empty() ? Value() : within;
}

std::optional<text::Decimal> PositionCells::clock() {
  return annotations().comment.empty() ? std::nullopt : clocks_.seconds_left(annotations_.comment);
}

annotations::Evaluation PositionCells::evaluation() {
  if (annotations().comment.empty()) return {};
  if (!score_habits_) score_habits_ = annotations::score_habits_of(game_.section);
  if (!follows_move()) return annotations::evaluation_at_start(annotations_.comment, *score_habits_);
  return annotations::evaluation_in(annotations_.comment, step_->before.turn, *score_habits_);
}

const MoveAnalysis& PositionCells::effects() {
  if (!std::exchange(has_effects_, true))
    effects_ =
        game::effects_of(*game_.rules, step_->before, step_->ply.move, step_->after, game_cells_.style().castling);
  return effects_;
}

}  // namespace pgnlint::fields
