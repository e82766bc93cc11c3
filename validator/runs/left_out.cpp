#include "runs/left_out.hpp"

#include "text/phrase.hpp"

namespace pgnlint::runs {

void refuse_mistyped_choice(Run& run, const pipeline::Totals& totals, std::uint64_t games_written) {
  const options::RunOptions& options = run.options();
  if (!run.replaces_input()) return;
  const bool loses_games = totals.unchosen_games > 0 && !options.rest;
  if (loses_games && games_written == 0) {
    run.fail(run.replaced_input(), "no game is chosen, so all would be lost");
  } else if ((loses_games || options.shape.kept_tags) &&
             !totals.tags.complaints(options.selection.named_tags, true).empty()) {
    run.fail(run.replaced_input(), "it is not replaced by a run that names a tag that no game has");
  }
}

void LeftOut::refuse_losses(Run& run) const {
  if (!run.replaces_input()) return;
  const auto refuse = [&](std::string_view loss, std::string_view advice) {
    run.fail(run.replaced_input(), text::phrase("{} would be lost: {}", loss, advice));
  };
  const bool is_merge = run.options().command == options::Command::merge;
  const text::Spelling spelling = run.options().given.spelling;
  const std::string add_rest =
      "add " + (spelling == text::Spelling::flag ? "`--rest FILE`" : spelled(spelling, "rest", {"rest.pgn"}));
  const bool has_rest = run.options().rest.has_value();
  if (!has_rest && counts.invalid_games > 0)
    refuse("an invalid game", is_merge ? "mend it first" : "mend it first, or " + add_rest);
  if (!has_rest && counts.texts_left_out > 0)
    refuse("the text between games", is_merge ? "move it into a game first" : add_rest);
  if (erases_signs && counts.doubtful_games > 0)
    refuse("the sign of a slip", "mend it first, or add " + switched_on(spelling, "unsafe-fixes"));
  refuse_mistyped_choice(run, totals, games_written);
}

std::string LeftOut::in_words(const Run& run, std::string_view unit) const {
  std::string words;
  if (counts.invalid_games > 0) words += text::phrase("; {} left out", text::counted(counts.invalid_games, unit));
  if (counts.doubtful_games > 0) {
    words += text::phrase("; {} {}", text::counted(counts.doubtful_games, "game"),
                          erases_signs ? "no longer showing the sign of a slip"
                                       : "stripped but not laid out, to keep the sign of a slip");
  }
  if (counts.texts_left_out > 0)
    words += text::phrase("; the text between games is {}", run.options().rest ? "in the rest" : "left out");
  if (totals.warnings > 0 && !run.replaces_input())
    words += text::phrase("; {}, which `pgnlint check` shows", text::counted(totals.warnings, "warning"));
  return words;
}

}  // namespace pgnlint::runs
