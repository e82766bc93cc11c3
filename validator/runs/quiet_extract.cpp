#include "runs/quiet_extract.hpp"

#include "jobs/losses.hpp"
#include "runs/extract.hpp"
#include "text/phrase.hpp"

namespace pgnlint::runs {
namespace {

struct Recorder final : Audience {
  explicit Recorder(bool warnings_fail) : losses(warnings_fail) {}

  void complain(std::string_view message) override { complaints.emplace_back(message); }
  void report(const pipeline::Document& document, const std::vector<findings::Report>& reports) override {
    losses.take(document, reports, 0);
  }

  std::vector<std::string> complaints;
  jobs::Losses losses;
};

}  // namespace

jobs::Omissions extract_quietly(const options::RunOptions& options, Sources sources,
                                const std::function<void(std::uint64_t)>& tell_count) {
  Recorder recorder(options.plan.warnings_fail);
  Run run(options, std::move(sources), recorder);
  const ExtractOutcome outcome = extract(run);
  if (outcome.status == Status::trouble) {
    std::string causes;
    for (const std::string& complaint : recorder.complaints) causes += (causes.empty() ? "" : "; ") + complaint;
    throw jobs::UnreadableInput(causes);
  }
  tell_count(outcome.games_written);

  jobs::Omissions omissions{.others = std::move(recorder.complaints)};
  recorder.losses.count(run.counts().invalid_games);
  recorder.losses.tell(outcome.totals.texts_without_games, omissions);
  omissions.add_notices(run.skipped(), run.converted_files());
  if (run.counts().doubtful_games > 0)
    omissions.others.push_back(text::counted(run.counts().doubtful_games, "game") +
                               " had the sign of a slip, which `check` shows in the input");
  return omissions;
}

}  // namespace pgnlint::runs
