#include "options/run_options.hpp"

#include <sstream>

#include "options/extract_options.hpp"
#include "options/file_options.hpp"
#include "select/read_condition.hpp"
#include "select/read_pattern.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::options {
namespace {

using select::Selection;
using select::WantedPositions;
using table::FenStyle;
using table::TablePlan;

void read_fields(const Value& value, RunOptions& run) {
  for (const std::string& name : value.words) {
    run.plan.columns.push_back(fields::column_named(name, run.plan.subject, value.given.spelling));
    run.selection.watch_for_tag(run.plan.columns.back());
  }
}

void read_conditions(const Value& value, RunOptions& run) {
  for (const std::string& text : value.words) run.selection.add(select::read_condition(text, value.given.spelling));
}

void read_patterns(const Value& value, RunOptions& run) {
  FilePolicy flags;
  apply(file_options(), value.given, flags, run.command);
  const std::string_view name = value.option.name;
  std::vector<select::BoardPattern> alternatives;
  alternatives.reserve(value.words.size());
  for (const std::string& word : value.words) {
    try {
      alternatives.push_back(name == "position" ? select::read_position(word, flags.settings)
                             : name == "pieces" ? select::read_pieces(word)
                                                : select::read_material(word));
    } catch (const text::Failure& failure) {
      throw text::Failure(text::phrase("{} cannot take {}: {}", spelled(value.given.spelling, name),
                                       text::backticked(word, 90), failure.what()));
    }
  }
  run.selection.search.add(std::move(alternatives));
}

void allow_other_color(const Value& value, RunOptions& run) {
  const auto flag = [&](std::string_view name) { return spelled(value.given.spelling, name); };
  if (!run.selection.search.has_patterns())
    throw text::Failure(text::phrase("{} needs {}, {} or {}", flag("either-color"), flag("position"), flag("pieces"),
                                     flag("material")));
  run.selection.search.allow_other_color();
}

void read_sample(const Value& value, RunOptions& run) {
  std::istringstream digits(value.word());
  digits.imbue(std::locale::classic());  // A host such as Python may have set one with a decimal comma.
  double& share = run.selection.sample.emplace();
  const bool is_share = digits >> share && digits.eof() && share >= 0 && share <= 1;
  if (!is_share) value.refuse("a share from 0 to 1, such as `0.01` for one game in a hundred");
}

void read_shard(const Value& value, RunOptions& run) {
  const std::size_t slash = value.word().find('/');
  const auto index = whole_number_in(value.word().substr(0, slash));
  const auto count = whole_number_in(value.word().substr(slash + 1));
  if (slash == std::string::npos || !index || !count || *index >= *count)
    value.refuse("`I/N` with I below N, such as one of `0/4`, `1/4`, `2/4` and `3/4`");
  run.selection.shard = {*index, *count};
}

void read_plies(const Value& value, RunOptions& run) {
  const auto read = [](std::string_view digits, std::uint32_t& ply) {
    const std::uint64_t number = digits.empty() ? ply : whole_number_in(digits).value_or(UINT64_MAX);
    ply = static_cast<std::uint32_t>(number);
    return ply == number;
  };
  const std::string_view range = value.word();
  const std::size_t dots = range.find("..");
  const std::string_view last = dots == std::string_view::npos ? range : range.substr(dots + 2);
  WantedPositions& wanted = run.plan.positions;
  if (range.empty() || !read(range.substr(0, dots), wanted.first_ply) || !read(last, wanted.last_ply) ||
      wanted.first_ply > wanted.last_ply)
    value.refuse("a number or a rising range, such as `10`, `10..20`, `10..` or `..20`");
}

template <auto Member>
constexpr auto stores_in_positions = stores<&RunOptions::plan, &TablePlan::positions, Member>;

constexpr Commands only_fen{Command::fen};
constexpr Commands tables{Command::fen, Command::games};
constexpr Commands choosing = choosing_commands;

// clang-format off
constexpr auto run_table = std::to_array<OptionOf<RunOptions>>({
    {{"where", Type::texts, "CONDITION", choosing, Heading::choosing,
      "Only where it holds, such as 'white_elo>=2000', 'White|Black~carlsen' or 'clock<5'"}, read_conditions},
    {{"position", Type::texts, "FEN|MOVES", choosing, Heading::choosing,
      "Only with this board, by any order of moves, such as '1. e4 c5'"}, read_patterns},
    {{"pieces", Type::texts, "MEN", choosing, Heading::choosing,
      "Only with these men on these squares, such as Nd5,pd6"}, read_patterns},
    {{"material", Type::texts, "MEN", choosing, Heading::choosing,
      "Only with this material, such as KRPvKR. After a letter, * is any number and + at least one"}, read_patterns},
    {{"either-color", Type::flag, "", choosing, Heading::choosing,
      "These three also match with the colors swapped and the board mirrored"}, allow_other_color},
    {{"variations", Type::flag, "", choosing, Heading::choosing, "The positions of variations count too"},
     stores<&RunOptions::selection, &Selection::searches_variations>},
    {{"sample", Type::share, "FRACTION", choosing, Heading::choosing, "Only that share of the games, such as 0.01"},
     read_sample},
    {{"seed", Type::count, "N", choosing, Heading::choosing, "What a sample is drawn with. Default: 0"},
     stores<&RunOptions::selection, &Selection::seed>},
    {{"shard", Type::shard, "I/N", choosing, Heading::choosing, "Only every Nth game, from game I+1"},
     read_shard},
    {{"limit", Type::count, "N", choosing, Heading::choosing, "Stop when so many games have been written"},
     stores<&RunOptions::selection, &Selection::limit>},

    {{"no-suggestions", Type::flag, "", {Command::check}, Heading::own,
      "Do not search for the move that was really played"},
     [](const Value& value, RunOptions& run) { run.suggest_repairs = !value.is_on(); }},
    {{"baseline", Type::path, "FILE", {Command::check}, Heading::own,
      "Report only the findings that are not in this baseline"}, stores<&RunOptions::baseline>},
    {{"fields", Type::names, "FIELD", tables, Heading::own, "The columns. A name with a capital is a tag"},
     read_fields},
    {{"final", Type::flag, "", only_fen, Heading::own, "Only the last position"},
     stores_in_positions<&WantedPositions::final_only>},
    {{"ply", Type::range, "N|A..B", only_fen, Heading::own,
      "Only the positions after that many plies, such as 10, 10..20 or 10.."}, read_plies},
    {{"unique", Type::flag, "", only_fen, Heading::own, "Each position once"},
     stores_in_positions<&WantedPositions::unique>},
    {{"per-game", Type::count, "N", only_fen, Heading::own,
      "Only so many of each game's positions, drawn with the seed"},
     [](const Value& value, RunOptions& run) { run.plan.positions.per_game = value.count(1, UINT32_MAX); }},
    {{"partial", Type::flag, "", tables, Heading::own, "An invalid game too, up to its first error in the main line"},
     stores<&RunOptions::plan, &TablePlan::partial>},
    {{"ep", Type::choice, "always|legal|xfen", tables | Commands{Command::board}, Heading::own,
      "When a FEN has the en passant square. Default: always"},
     stores<&RunOptions::plan, &TablePlan::style, &FenStyle::en_passant>},
    {{"castling", Type::choice, "xfen|shredder", tables | Commands{Command::board}, Heading::own,
      "How a FEN has the castling rights of Chess960. Default: xfen"},
     stores<&RunOptions::plan, &TablePlan::style, &FenStyle::castling>},

    {{"ignore-variations", Type::flag, "", reading_commands, Heading::reading,
      "Parse variations, but do not replay them"}, stores<&RunOptions::ignore_variations>},
    {{"force-exclude", Type::flag, "", reading_commands, Heading::reading,
      "Apply the exclude patterns of pgnlint.toml to named files too"}, stores<&RunOptions::force_exclude>},
    {{"stdin-filename", Type::path, "FILE", reading_commands, Heading::reading,
      "The name for text that comes from no file"}, stores<&RunOptions::stdin_filename>},
    {{"fail-on", Type::choice, "warning|error|never", judging_commands, Heading::rules,
      "The least finding that fails the run. Default: warning for check, else error"},
     stores<&RunOptions::fail_on>},
    {{"unsafe-fixes", Type::flag, "", Commands{Command::check} | writing_commands, Heading::own,
      "Also make the changes that could hide a slip"}, stores<&RunOptions::unsafe_fixes>},
    {{"output", Type::path, "FILE", judging_commands | Commands{Command::rules, Command::generate},
      Heading::run, "Write to FILE, which is replaced only at the end. A name that ends in .zst compresses"},
     stores<&RunOptions::output>},
    {{"overwrite", Type::flag, "", reading_commands, Heading::run,
      "Let the output replace an input, or a file of the same kind"}, stores<&RunOptions::overwrite>},
    {{"config", Type::path, "FILE", judging_commands, Heading::run, "Use this pgnlint.toml for all files"},
     stores<&RunOptions::config>},
    {{"threads", Type::count, "N", reading_commands, Heading::run, "The number of workers. Default: the usable cores"},
     [](const Value& value, RunOptions& run) { run.threads = static_cast<unsigned>(value.count(1, 1024)); }},
});
// clang-format on

void refuse_contradictions(const Given& given) {
  given.exclude("final", {"variations", "ply"});
  given.exclude("variations", {"ignore-variations"});
  given.exclude("column", {"between", "one-per-line"});
  given.exclude("between", {"one-per-line"});
}

}  // namespace

bool RunOptions::needs(fields::Need need) const {
  return plan.needs(need) || selection.needs(need) ||
         std::any_of(sort_order.begin(), sort_order.end(),
                     [&](const select::SortKey& key) { return key.column.needs(need); }) ||
         std::any_of(split_by.begin(), split_by.end(),
                     [&](const fields::Column& column) { return column.needs(need); });
}

RunOptions read_run_options(Command command, Given given) {
  refuse_contradictions(given);
  RunOptions run{{.given = std::move(given), .suggest_repairs = command == Command::check}, {}, command};
  // The `fail-on` of pgnlint.toml is about findings. In `fen` it would change which games are written.
  if (command != Command::check) run.fail_on = FailOn::error;
  run.plan.subject = command == Command::games ? fields::Subject::game : fields::Subject::position;
  apply(extract_options(), run.given, run, command);
  apply<RunOptions>(run_table, run.given, run, command);
  run.shape.has_layout = run.given.has("width") || run.given.has("layout");
  const bool replays_lines = command == Command::merge || run.shape.notation || run.shape.changes_lines();
  if (replays_lines && run.ignore_variations && !run.shape.stripped.has(writer::Strippable::variations)) {
    throw text::Failure(text::phrase(
        "variations that are not replayed cannot be written in this form: add {}, or leave out {}",
        spelled(run.given.spelling, "strip", {"variations"}), spelled(run.given.spelling, "ignore-variations")));
  }
  if (run.plan.columns.empty() && tables.has(command)) run.plan.columns = fields::default_columns(run.plan.subject);
  run.plan.warnings_fail = run.fail_on == FailOn::warning;
  run.plan.positions.seed = run.selection.seed;
  run.plan.positions.search = run.selection.search;
  run.plan.positions.with_variations = run.selection.searches_variations;
  run.selection.style = run.plan.style;
  return run;
}

std::vector<const Option*> options_of(Command command) {
  std::vector<const Option*> all;
  all.reserve(extract_options().size() + run_table.size() + file_options().size());
  for (const Option& option : extract_options()) all.push_back(&option);
  for (const Option& option : run_table) all.push_back(&option);
  for (const Option& option : file_options()) all.push_back(&option);
  std::erase_if(all, [&](const Option* option) { return !option->commands.has(command); });
  return all;
}

}  // namespace pgnlint::options
