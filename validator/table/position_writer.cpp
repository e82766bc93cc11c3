#include "table/position_writer.hpp"

namespace pgnlint::table {

/// Writes the chosen positions of one game that has a start.
class PositionWriter::GameWriter {
 public:
  GameWriter(PositionWriter& writer, const lint::JudgedGame& game, const Source& source, const Target& target)
      : writer_(writer),
        plan_(writer.plan_),
        game_(game),
        source_(source),
        target_(target),
        rows_(target.rows),
        style_(plan_.style),
        first_ply_(plan_.final_only ? game.main_line_plies : plan_.first_ply) {
    style_.counters = plan_.form == Form::fen;
  }

  void write_all() {
    if (plan_.has_columns()) writer_.row_writer_.begin_game(game_);
    if (first_ply_ == 0) write(*game_.start, nullptr);
    if (plan_.has_columns() || plan_.with_variations) {
      walk(game_, plan_.with_variations, [&](const game::Step& step) {
        if (step.ply.number >= first_ply_ && step.ply.number <= plan_.last_ply) write(step.after, &step);
      });
    } else if (plan_.final_only) {
      if (first_ply_ > 0) write(game_.end, nullptr);
    } else {
      write_main_line();
    }
  }

 private:
  using Form = PositionPlan::Form;

  /// The hot loop. The moves are known to be legal, and a FEN does not show checks.
  void write_main_line() {
    const bool is_standard = game_.rules == &chess::standard_rules();
    chess::Position position = *game_.start;
    for (const game::Ply ply : game_.plies) {
      if (ply.depth != 0) continue;
      if (ply.number > plan_.last_ply) break;
      if (is_standard && ply.move.kind == chess::MoveKind::ordinary) [[likely]] {
        position.advance_ordinary({position.turn, ply.move.role}, ply.move.from, ply.move.to);
      } else {
        game_.rules->play(position, ply.move);
      }
      if (ply.number >= first_ply_) write(position, nullptr);
    }
  }

  [[gnu::always_inline]] void write(const chess::Position& position, const game::Step* step) {
    text::Buffer& out = rows_.text;
    if (plan_.form == Form::fen || plan_.form == Form::epd) [[likely]] {
      char* end = write_fen(out.room_for(chess::max_fen_bytes + 1), *game_.rules, position, style_);
      *end = '\n';
      out.extend_to(end + 1);
    } else if (plan_.has_columns()) {
      write_row(step);
    } else {
      write_epd_with_result(position);
    }
    if (plan_.unique) rows_.keyed.push_back({out.size(), key_of(*game_.rules, position)});
    ++rows_.count;
    if (out.size() >= target_.full_bytes) [[unlikely]] {
      target_.hand_on();
      out.room_for(target_.full_bytes + target_.full_bytes / 8);  // More will come, and growing would copy.
    }
  }

  void write_epd_with_result(const chess::Position& position) {
    text::Buffer& out = rows_.text;
    out.extend_to(write_fen(out.room_for(chess::max_fen_bytes), *game_.rules, position, style_));
    ((out += " c9 \"") += to_string(game_.result)) += "\";\n";
  }

  Span span_of_start() const {
    const reader::Section& section = game_.section;
    if (!section.tags.empty()) return section.tags.front().span;
    return section.tokens.empty() ? Span{} : section.tokens.front().span;
  }

  std::vector<std::string> notes_within(Span span) const {
    const std::vector<Note>& all = writer_.notes_;
    std::vector<std::string> notes;
    auto note =
        std::partition_point(all.begin(), all.end(), [&](const Note& each) { return each.offset < span.offset; });
    for (; note != all.end() && note->offset < span.end(); ++note) notes.push_back(note->message);
    return notes;
  }

  void write_row(const game::Step* step) {
    const Span span = step != nullptr ? game_.span_of(step->ply) : span_of_start();
    const std::uint64_t line = writer_.needs_lines_ ? source_.locator.move_to(game_.offset + span.offset).line : 0;
    writer_.row_writer_.write({game_, step, source_.file, game_.number, line,
                               step != nullptr ? notes_within(span) : std::vector<std::string>()},
                              rows_);
  }

  PositionWriter& writer_;
  const PositionPlan& plan_;
  const lint::JudgedGame& game_;
  const Source& source_;
  const Target& target_;
  Rows& rows_;
  FenStyle style_;
  std::uint32_t first_ply_;
};

PositionWriter::PositionWriter(const PositionPlan& plan)
    : plan_(plan),
      row_writer_(plan.columns, plan.form == PositionPlan::Form::jsonl, plan.style),
      needs_notes_(row_writer_.needs(Field::notes)),
      needs_lines_(row_writer_.needs(Field::line)) {}

void PositionWriter::take_fault(const findings::Fault& fault) {
  if (needs_notes_ && fault.is_about_move) notes_.push_back({fault.span.offset, fault.message});
}

void PositionWriter::write(const lint::JudgedGame& game, const Source& source, const Target& target) {
  if (game.is_game()) {
    const bool has_failed = !game.is_valid || (game.warnings > 0 && plan_.warnings_fail);
    if (has_failed) ++target.rows.games_left_out;
    if (game.start && (!has_failed || (!game.is_valid && plan_.partial)))
      GameWriter(*this, game, source, target).write_all();
  }
  notes_.clear();
}

}  // namespace pgnlint::table
