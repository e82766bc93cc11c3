#include "table/position_writer.hpp"

#include "commands/side_report.hpp"

namespace pgnlint::cli {
namespace {

using chess::Position;
using Form = FenPlan::Form;

class FenWorker final : public Worker {
 public:
  FenWorker(const FenPlan& plan, const Policy& policy)
      : Worker({}),
        plan_(plan),
        arguments_(plan.arguments),
        policy_(policy),
        style_(arguments_.fen_style),
        rows_(plan.columns, plan.form == Form::jsonl, style_),
        has_rows_(plan.form == Form::csv || plan.form == Form::jsonl),
        needs_notes_(rows_.needs(Field::notes)),
        needs_lines_(rows_.needs(Field::line)) {
    style_.counters = plan.form != Form::epd;
  }

 private:
  struct Note {
    std::uint32_t offset;
    std::string message;
  };

  bool on_fault(const findings::Fault& fault) override {
    if (needs_notes_ && fault.is_about_move) notes_.push_back({fault.span.offset, fault.message});
    return SideReport::tells_of(policy_, fault.rule->severity);
  }

  void on_section(const lint::JudgedGame& game) override {
    if (game.is_game()) write_game(game);
    notes_.clear();
  }

  void write_game(const lint::JudgedGame& game) {
    const bool has_failed = !game.is_valid || (game.warnings > 0 && policy_.fails(Severity::warning));
    if (has_failed) ++chunk().counts.left_out;
    if (!game.start || (has_failed && (game.is_valid || !arguments_.partial))) return;
    first_ply_ = arguments_.final_only ? game.main_line_plies : plan_.first_ply;
    if (has_rows_) rows_.begin_game(game);
    if (first_ply_ == 0) write(game, *game.start, nullptr);
    if (has_rows_ || arguments_.variations) {
      walk(game, arguments_.variations, [&](const game::Step& step) {
        if (is_wanted(step.ply)) write(game, step.after, &step);
      });
    } else if (arguments_.final_only) {
      if (first_ply_ > 0) write(game, game.end, nullptr);
    } else {
      write_main_line(game);
    }
  }

  bool is_wanted(const game::Ply& ply) const { return ply.number >= first_ply_ && ply.number <= plan_.last_ply; }

  /// The hot loop. The moves are known to be legal, and a FEN does not show checks.
  void write_main_line(const lint::JudgedGame& game) {
    const bool is_standard = game.rules == &chess::standard_rules();
    Position position = *game.start;
    for (const game::Ply& ply : game.plies) {
      if (ply.depth != 0) continue;
      if (ply.number > plan_.last_ply) break;
      if (is_standard && ply.move.kind == chess::MoveKind::ordinary) [[likely]] {
        position.advance_ordinary({position.turn, ply.move.role}, ply.move.from, ply.move.to);
      } else {
        game.rules->play(position, ply.move);
      }
      if (ply.number >= first_ply_) write(game, position, nullptr);
    }
  }

  [[gnu::always_inline]] void write(const lint::JudgedGame& game, const Position& position, const game::Step* step) {
    Buffer& out = chunk().text;
    if (has_rows_) {
      write_row(game, step);
    } else if (plan_.columns.empty()) [[likely]] {
      char* end = write_fen(out.room_for(chess::max_fen_bytes + 1), *game.rules, position, style_);
      *end = '\n';
      out.extend_to(end + 1);
    } else {
      write_epd_with_result(game, position);
    }
    if (arguments_.unique) chunk().rows.push_back({out.size(), key_of(*game.rules, position)});
    ++chunk().counts.positions;
    hand_on_if_full();
  }

  void write_epd_with_result(const lint::JudgedGame& game, const Position& position) {
    Buffer& out = chunk().text;
    out.extend_to(write_fen(out.room_for(chess::max_fen_bytes), *game.rules, position, style_));
    ((out += " c9 \"") += to_string(game.result)) += "\";\n";
  }

  void write_row(const lint::JudgedGame& game, const game::Step* step) {
    const reader::Section& section = game.section;
    Span span = !section.tags.empty()     ? section.tags.front().span
                : !section.tokens.empty() ? section.tokens.front().span
                                          : Span{};
    std::vector<std::string> notes;
    if (step != nullptr) {
      span = section.tokens[step->ply.token].span;
      auto note = std::partition_point(notes_.begin(), notes_.end(),
                                       [&](const Note& each) { return each.offset < span.offset; });
      for (; note != notes_.end() && note->offset < span.end(); ++note) notes.push_back(note->message);
    }
    rows_.write({game, step, document().name, game_number(), needs_lines_ ? line_at(span.offset) : 0, std::move(notes)},
                chunk());
  }

  const FenPlan& plan_;
  const Arguments& arguments_;
  const Policy& policy_;
  chess::FenStyle style_;
  RowWriter rows_;
  bool has_rows_;
  bool needs_notes_;
  bool needs_lines_;
  std::uint32_t first_ply_ = 0;
  std::vector<Note> notes_;
};

}  // namespace

std::unique_ptr<Worker> make_fen_worker(const FenPlan& plan, const Policy& policy) {
  return std::make_unique<FenWorker>(plan, policy);
}

}  // namespace pgnlint::cli
