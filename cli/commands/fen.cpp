#include <charconv>

#include "commands/commands.hpp"
#include "commands/side_report.hpp"
#include "table/position_set.hpp"
#include "table/position_writer.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::cli {
namespace {

using text::counted;
using text::phrase;
using Form = FenPlan::Form;

void read_ply_range(std::string_view range, FenPlan& plan) {
  const auto read = [](std::string_view digits, std::uint32_t& ply) {
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), ply);
    return digits.empty() || (error == std::errc() && end == digits.end());
  };
  const std::size_t dots = range.find("..");
  const std::string_view last = dots == std::string_view::npos ? range : range.substr(dots + 2);
  if (!read(range.substr(0, dots), plan.first_ply) || !read(last, plan.last_ply) || plan.first_ply > plan.last_ply) {
    throw Failure(phrase("`--ply` takes a number or a rising range, such as `10`, `10..20`, `10..` or `..20`, not {}",
                         text::backticked(range)));
  }
}

FenPlan make_plan(const Arguments& arguments) {
  const std::string& format = arguments.format;
  FenPlan plan{arguments,
               format == "epd"     ? Form::epd
               : format == "csv"   ? Form::csv
               : format == "jsonl" ? Form::jsonl
                                   : Form::fen,
               columns_named(arguments.fields)};
  read_ply_range(arguments.plies, plan);
  if (plan.form == Form::csv || plan.form == Form::jsonl) {
    if (plan.columns.empty()) plan.columns = columns_named({"file", "game", "ply", "san", "uci", "fen", "result"});
  } else if (!plan.columns.empty() &&
             (plan.form != Form::epd || arguments.fields != std::vector<std::string>{"result"})) {
    throw Failure("`--fields` needs `--format csv` or `--format jsonl`; `--format epd` takes only `--fields result`");
  }
  if (arguments.variations && arguments.ignore_variations)
    throw Failure("`--variations` needs the variations that `--ignore-variations` leaves out");
  return plan;
}

class FenJob final : public Job {
 public:
  FenJob(Run& run, const FenPlan& plan) : run_(run), plan_(plan), side_report_(run) {}

  std::unique_ptr<Worker> make_worker() const override { return make_fen_worker(plan_, run_.policy()); }
  void begin_document(const Document& document) override { side_report_.begin_file(document); }

  void take(const Document& /*document*/, Chunk& chunk) override {
    side_report_.write(chunk);
    if (chunk.counts.left_out > 0 && run_.policy().fails(Severity::error)) run_.note_findings();
    next_number_ = 0;
    if (!plan_.arguments.unique) return write(chunk, 0, chunk.text.size());
    std::size_t begin = 0;
    for (const Chunk::Row& row : chunk.rows) {
      if (seen_.insert(row.key)) {
        write(chunk, begin, row.end);
      } else {
        --chunk.counts.positions;
      }
      begin = row.end;
    }
  }

 private:
  /// Writes part of the chunk's text, with the game numbers that belong in it.
  void write(const Chunk& chunk, std::size_t begin, std::size_t end) {
    Output& output = run_.output();
    const std::string_view text = chunk.text.view();
    for (; next_number_ < chunk.game_numbers.size() && chunk.game_numbers[next_number_].offset < end; ++next_number_) {
      const Chunk::GameNumber& number = chunk.game_numbers[next_number_];
      if (number.offset < begin) continue;
      (output.buffer() += text.substr(begin, number.offset - begin)) += std::to_string(number.game);
      begin = number.offset;
    }
    output.write(text.substr(begin, end - begin));
  }

  Run& run_;
  const FenPlan& plan_;
  SideReport side_report_;
  PositionSet seen_;
  std::size_t next_number_ = 0;
};

std::string summary(const Counts& counts, bool is_partial) {
  std::string text = phrase("wrote {} from {}", counted(counts.positions, "position"),
                            counted(counts.games - (is_partial ? 0 : counts.left_out), "game"));
  if (counts.left_out > 0)
    text += phrase("; {} {}", counted(counts.left_out, "game"), is_partial ? "not written whole" : "left out");
  if (counts.warnings > 0) text += phrase("; {}, which `pgnlint check` shows", counted(counts.warnings, "warning"));
  return text + '\n';
}

}  // namespace

Status run_fen(const Arguments& arguments) {
  const FenPlan plan = make_plan(arguments);
  Run run(arguments);
  if (plan.form == Form::csv) run.output().write(csv_header(plan.columns));
  FenJob job(run, plan);
  const Totals totals = run.process(job, Purpose::judge);
  const Status status = run.finish();
  if (!run.is_cut_short() && (totals.documents > 0 || !run.has_failed()))
    run.console().write(summary(totals.counts, arguments.partial));
  return status;
}

}  // namespace pgnlint::cli
