#include "rules/judge_move.hpp"

#include "rules/ambiguous_move.hpp"
#include "rules/illegal_move.hpp"
#include "rules/move_spelling.hpp"
#include "rules/piece_letters.hpp"

namespace pgnlint::lint {

Span without_annotation(std::string_view text, Span move) {
  while (move.length > 1 && std::string_view("!?,").find(move.in(text).back()) != std::string_view::npos) --move.length;
  return move;
}

chess::Position play_and_judge(const MoveSite& site, const Reading& reading, Reporter& reporter) {
  const chess::Rules& rules = site.rules();
  const chess::Position after = rules.after(site.position, *reading.move);
  if (reading.move->kind == chess::MoveKind::null) {
    report_null_move(site, reporter);
    return after;
  }
  San standard = chess::unmarked_san(rules, site.position, *reading.move);
  standard.mark = chess::mark_for(rules, after);
  if (standard != reading.written.san || !reading.written.deviations.empty()) {
    check_move_spelling(site, reading, standard, after, reporter);
  }
  return after;
}

Fault* report_failed_move(const MoveSite& site, const Reading& reading, Reporter& reporter) {
  if (report_foreign_letters(site, reading, reporter)) return nullptr;
  return reading.rivals.empty() ? &report_illegal_move(site, reading, reporter)
                                : &report_ambiguous_move(site, reading, reporter);
}

}  // namespace pgnlint::lint
