#include "commands/fix.hpp"

#include "rewrite/fix.hpp"

namespace pgnlint::cli {
namespace {

class FixWorker final : public RewriteWorker {
 public:
  explicit FixWorker(findings::Safety boldest) : boldest_(boldest) {}

 private:
  void on_batch() override { fixer_.emplace(document().settings, boldest_); }

  bool on_fault(const findings::Fault& fault) override {
    fixer_->take(fault);
    return false;
  }

  void on_section(const lint::JudgedGame& game) override {
    const auto fixed = fixer_->finish(game);
    if (!fixed) return keep(game.section.text);
    replace(game.section.text, fixed->text);
    chunk().counts.fixes += fixed->fixes;
  }

  findings::Safety boldest_;
  std::optional<rewrite::Fixer> fixer_;
};

}  // namespace

FixOutcome apply_fixes(Run& run, const std::function<void(std::string_view)>& write_piped) {
  const findings::Safety boldest = run.arguments().unsafe_fixes ? findings::Safety::lossy : findings::Safety::safe;
  RewriteJob job(run, {.target = run.arguments().diff ? RewritePlan::Target::diff : RewritePlan::Target::in_place,
                       .make_worker = [boldest] { return std::make_unique<FixWorker>(boldest); },
                       .write_piped = write_piped});
  job.process();
  return {job.fixes(), job.changed_files()};
}

}  // namespace pgnlint::cli
