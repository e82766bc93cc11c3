#include "jobs/losses.hpp"

#include "text/escape.hpp"
#include "text/option_spelling.hpp"
#include "text/phrase.hpp"

namespace pgnlint::jobs {
namespace {

std::string pointing_to(const std::string& first) {
  return first.empty() ? "" : "; `check` gives every finding, and the first is " + first;
}

}  // namespace

std::string& Losses::first_about(findings::Topic topic) {
  if (topic == findings::Topic::game) return first_in_game_;
  return topic == findings::Topic::text_without_game ? first_in_text_without_game_ : first_between_games_;
}

void Losses::take(const pipeline::Document& document, const std::vector<findings::Report>& reports,
                  std::uint64_t games_left_out) {
  games_left_out_ += games_left_out;
  for (const findings::Report& report : reports) {
    if (report.finding.severity == Severity::warning && !warnings_fail_) continue;
    if (report.topic == findings::Topic::between_games) ++faults_between_games_;
    std::string& first = first_about(report.topic);
    if (!first.empty()) continue;
    const Finding& finding = report.finding;
    const std::string name =
        document.is_column() ? text::phrase("text {}", finding.game.value_or(0)) : text::shown_name(document.name);
    first = text::phrase("{}:{}:{}: {} [{}]", name, finding.start.line, finding.start.column,
                         text::shown(finding.message), finding.rule);
    if (report.rereading && report.rereading->setting == findings::Rereading::Setting::language)
      first += "; here, read it with " +
               spelled(text::Spelling::keyword, "language", {std::string(report.rereading->value)});
  }
}

void Losses::tell(std::uint64_t texts_without_games, Omissions& omissions) const {
  omissions.games_left_out = games_left_out_ + texts_without_games;
  std::vector<std::string> kinds;
  if (games_left_out_ > 0) kinds.push_back(text::counted(games_left_out_, "invalid game"));
  if (texts_without_games > 0) kinds.push_back(text::counted(texts_without_games, "text") + " without a game");
  if (!kinds.empty()) {
    omissions.about_games = "left out " + text::listed(kinds, "and") +
                            pointing_to(games_left_out_ > 0 ? first_in_game_ : first_in_text_without_game_);
  }
  if (faults_between_games_ > 0) {
    omissions.others.push_back(text::counted(faults_between_games_, "finding") + " outside any game" +
                               pointing_to(first_between_games_));
  }
}

}  // namespace pgnlint::jobs
