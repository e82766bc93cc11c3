#include "table/position_cells.hpp"

#include <utility>

#include "chess/legal_moves.hpp"
#include "game/analysis.hpp"
#include "game/clocks.hpp"

namespace pgnlint::table {

Value PositionCells::line() const {
  return follows_move() ? game_cells_.line_of(game_.span_of(step_->ply)) : game_cells_.first_line();
}

// A move's UCI is sorted as a number, its first letter in the highest byte.
Value PositionCells::legal_moves() {
  sort_keys_.clear();
  for (const chess::Move move : chess::legal_moves(*game_.rules, position())) {
    std::fill(write_uci(uci_.data(), move, position().chess960), uci_.data() + uci_.size(), '\0');
    std::uint64_t& key = sort_keys_.emplace_back();
    for (const char c : uci_) key = key << 8U | static_cast<unsigned char>(c);
  }
  std::sort(sort_keys_.begin(), sort_keys_.end());
  text_.clear();
  for (const std::uint64_t key : sort_keys_) {
    if (!text_.empty()) text_ += ' ';
    for (std::uint64_t rest = key << 8 * (sizeof key - uci_.size()); rest != 0; rest <<= 8U)
      text_ += static_cast<char>(rest >> 56U);
  }
  return Words{text_};
}

const game::Annotations& PositionCells::annotations() {
  if (!std::exchange(has_annotations_, true))
    read_annotations(game_, follows_move() ? &step_->ply : nullptr, annotations_);
  return annotations_;
}

Value PositionCells::comment() { return annotations().comment.empty() ? Value() : Text{annotations_.comment}; }

Value PositionCells::nags() { return annotations().nags.empty() ? Value() : Numbers(annotations_.nags); }

Value PositionCells::san() {
  if (game_.is_spelled_right) return Word{game_.text_of(game_.span_of(step_->ply))};
  return Word{text_ = to_string(game::standard_spelling(*game_.rules, step_->before, step_->ply.move, step_->after))};
}

Value PositionCells::uci() {
  return Word{{uci_.data(), write_uci(uci_.data(), step_->ply.move, step_->before.chess960)}};
}

Value PositionCells::notes() const {
  const Span span = game_.span_of(step_->ply);
  const auto count_before = [&offsets = notes_.offsets](std::uint32_t offset) {
    return static_cast<std::size_t>(std::lower_bound(offsets.begin(), offsets.end(), offset) - offsets.begin());
  };
  const Texts within = Texts(notes_.messages).first(count_before(span.end())).subspan(count_before(span.offset));
  return within.empty() ? Value() : within;
}

std::optional<text::Decimal> PositionCells::clock() {
  return annotations().comment.empty() ? std::nullopt : game::clock_seconds(annotations_.comment);
}

game::Evaluation PositionCells::evaluation() {
  if (annotations().comment.empty()) return {};
  if (!score_habits_) score_habits_ = game::score_habits_of(game_.section);
  return game::evaluation_in(annotations_.comment, step_->before.turn, *score_habits_);
}

const MoveAnalysis& PositionCells::effects() {
  if (!std::exchange(has_effects_, true))
    effects_ =
        game::effects_of(*game_.rules, step_->before, step_->ply.move, step_->after, game_cells_.style().castling);
  return effects_;
}

}  // namespace pgnlint::table
