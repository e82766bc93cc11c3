#include "options/table_plan.hpp"

#include "options/whole_number.hpp"
#include "text/failure.hpp"
#include "text/file_kind.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::cli::options {
namespace {

using table::TablePlan;

void read_ply_range(std::string_view range, TablePlan& plan) {
  const auto read = [](std::string_view digits, std::uint32_t& ply) {
    const auto number = whole_number_in<std::uint32_t>(digits);
    ply = number.value_or(ply);
    return number || digits.empty();
  };
  const std::size_t dots = range.find("..");
  const std::string_view last = dots == std::string_view::npos ? range : range.substr(dots + 2);
  if (!read(range.substr(0, dots), plan.first_ply) || !read(last, plan.last_ply) || plan.first_ply > plan.last_ply) {
    throw text::Failure(
        text::phrase("`--ply` takes a number or a rising range, such as `10`, `10..20`, `10..` or `..20`, not {}",
                     text::backticked(range)));
  }
}

std::uint32_t positions_per_game(std::string_view text) {
  const std::uint32_t count = whole_number_in<std::uint32_t>(text).value_or(0);
  if (count == 0)
    throw text::Failure(text::phrase("`--per-game` takes a whole number from 1 up, not {}", text::backticked(text)));
  return count;
}

std::string_view table_format_of(const Arguments& arguments) {
  if (!arguments.format.empty()) return arguments.format;
  return arguments.command == Command::games ? "csv" : arguments.command == Command::fmt ? "pgn" : "fen";
}

std::vector<std::string> default_fields(table::Subject subject) {
  if (subject == table::Subject::game) return {"file", "game", "White", "Black", "Date", "result", "plies", "moves"};
  return {"file", "game", "ply", "san", "uci", "fen", "result"};
}

}  // namespace

TablePlan table_plan_of(const Arguments& arguments) {
  using Form = TablePlan::Form;
  const std::string_view format = table_format_of(arguments);
  const auto subject = arguments.command == Command::games ? table::Subject::game : table::Subject::position;
  TablePlan plan{.subject = subject,
                 .form = format == "fen"   ? Form::fen
                         : format == "epd" ? Form::epd
                                           : Form::columns,
                 .columns = columns_named(arguments.fields, subject),
                 .dialect = format == "jsonl"    ? table::Dialect::json
                            : arguments.raw_text ? table::Dialect::raw_csv
                                                 : table::Dialect::csv,
                 .style = arguments.fen_style,
                 .partial = arguments.partial,
                 .final_only = arguments.final_only,
                 .with_variations = arguments.variations,
                 .unique = arguments.unique};
  read_ply_range(arguments.plies, plan);
  if (arguments.per_game) plan.per_game = positions_per_game(*arguments.per_game);
  if (plan.form == Form::columns) {
    if (plan.columns.empty()) plan.columns = columns_named(default_fields(subject), subject);
  } else if (plan.form == Form::epd && arguments.fields == std::vector<std::string>{"result"}) {
    plan.form = Form::epd_with_result;
  } else if (!plan.columns.empty()) {
    throw text::Failure(
        "`--fields` needs `--format csv` or `--format jsonl`; `--format epd` takes only `--fields result`");
  }
  if (arguments.variations && arguments.overrides.ignore_variations)
    throw text::Failure("`--variations` needs the variations that `--ignore-variations` leaves out");
  return plan;
}

std::string misnamed_output_note(const Arguments& arguments) {
  std::string_view name = arguments.output;
  if (constexpr std::string_view packed = ".zst"; text::has_extension(name, packed)) name.remove_suffix(packed.size());
  const std::string_view format = table_format_of(arguments);
  for (const std::string_view promised : {"csv", "jsonl", "epd", "parquet"}) {
    if (promised == format || !text::has_extension(name, text::phrase(".{}", promised))) continue;
    const std::string_view command = promised == "epd" ? "fen" : "games";
    const bool has_it =
        arguments.command == Command::fen || (arguments.command == Command::games && command == "games");
    const std::string advice = promised == "parquet" ? "pgnlint writes no Parquet, but DuckDB and polars make it of CSV"
                               : has_it              ? text::phrase("`--format {}` writes that", promised)
                                        : text::phrase("`pgnlint {} --format {}` writes that", command, promised);
    return text::phrase("{} gets the format `{}`, not `{}` as its name says: {}", arguments.output, format, promised,
                        advice);
  }
  return "";
}

}  // namespace pgnlint::cli::options
