#include "commands/commands.hpp"
#include "commands/rewriter.hpp"
#include "rewrite/formatter.hpp"
#include "text/phrase.hpp"

namespace pgnlint::cli {
namespace {

using text::counted;
using text::phrase;
using Target = RewritePlan::Target;

class FmtWorker final : public RewriteWorker {
 public:
  FmtWorker(const Policy& policy, bool drops_invalid) : policy_(policy), drops_invalid_(drops_invalid) {}

 private:
  void on_batch() override { formatter_.emplace(document().settings); }
  bool on_fault(const findings::Fault& fault) override { return SideReport::tells_of(policy_, fault.rule->severity); }

  void on_skipped(std::string_view text) override {
    if (!drops_invalid_) keep(text);
  }

  void on_section(const lint::JudgedGame& game) override {
    const std::string_view text = game.section.text;
    if (document().settings.format != lint::Format::pgn) return on_skipped(text);  // A member of a zip file.
    if (!game.is_valid) {
      if (game.is_game()) ++chunk().counts.left_out;
      return on_skipped(text);
    }
    if (const auto formatted = formatter_->format(game)) return replace(text, *formatted);
    chunk().troubles.push_back(
        phrase("the game at line {} is left as it is, for its new text would not read the same", line_at(0)));
    keep(text);
  }

  const Policy& policy_;
  bool drops_invalid_;
  std::optional<rewrite::Formatter> formatter_;
};

Target target_of(const Arguments& arguments) {
  if (arguments.operands.empty() && arguments.stdin_filename.empty())
    throw Failure("name the files to rewrite, or `-` for standard input");
  const auto pipes = static_cast<std::size_t>(std::count(arguments.operands.begin(), arguments.operands.end(), "-"));
  const Target target = arguments.diff                                                    ? Target::diff
                        : arguments.check_only                                            ? Target::list
                        : !arguments.output.empty() || pipes == arguments.operands.size() ? Target::stream
                                                                                          : Target::in_place;
  if (arguments.drop_invalid && target != Target::stream)
    throw Failure("`--drop-invalid` needs `-o FILE` or `-`, so that no game is lost");
  return target;
}

std::string summary(Target target, const Totals& totals, std::uint64_t changed_files, bool drops_invalid) {
  const std::uint64_t invalid = totals.counts.left_out;
  const std::string files = phrase("{} of {}", changed_files, counted(totals.documents, "file"));
  std::string text = target == Target::stream     ? "formatted " + counted(totals.counts.games - invalid, "game")
                     : target == Target::in_place ? "reformatted " + files
                                                  : "would reformat " + files;
  if (invalid > 0)
    text += phrase("; {} {}", counted(invalid, "invalid game"), drops_invalid ? "dropped" : "left unchanged");
  return text + '\n';
}

}  // namespace

Status run_fmt(const Arguments& arguments) {
  const Target target = target_of(arguments);
  Run run(arguments);
  for (Input& input : run.inputs()) {
    if (format_of(input.name).value_or(lint::Format::pgn) != lint::Format::pgn) input.error = "`fmt` rewrites only PGN";
  }
  RewriteJob job(run, {.target = target, .is_reformat = true, .make_worker = [&] {
                         return std::make_unique<FmtWorker>(run.policy(), arguments.drop_invalid);
                       }});
  const Totals totals = job.process();
  const Status status = run.finish();
  if (!run.is_cut_short() && totals.documents > 0)
    run.console().write(summary(target, totals, job.changed_files(), arguments.drop_invalid));
  return status;
}

}  // namespace pgnlint::cli
