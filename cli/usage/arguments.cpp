#include "usage/arguments.hpp"

#include "text/phrase.hpp"

namespace pgnlint::cli::usage {
namespace {

using options::Commands;
using options::Heading;
using options::stores;
using options::Type;
using options::Value;

constexpr Option operand(std::string_view value_name, std::string_view help, Type type = Type::text) {
  return {"", type, value_name, {}, Heading::own, help};
}
constexpr Option piped_paths = operand("PATH", "Files, folders, or - for standard input. Default: -");

constexpr auto commands = std::to_array<CommandUsage>({
    {Command::check, "check", "Report what is wrong in PGN, FEN and EPD files",
     operand("PATH", "Files, folders, or - for standard input. Default: .")},
    {Command::fen, "fen", "Write the positions of each valid game", piped_paths},
    {Command::games, "games", "Write a row for each valid game", piped_paths},
    {Command::board, "board", "Draw a position, and analyze moves in it",
     operand("FEN", "A FEN, or - to read a FEN or a JSON board from standard input. Default: the start position")},
    {Command::fmt, "fmt", "Rewrite games in the standard export format",
     operand("PATH", "Files and folders to rewrite in place, or - for standard input")},
    {Command::extract, "extract", "Write the chosen games, also sorted, split or in another form", piped_paths},
    {Command::merge, "merge", "Join the chosen games into one tree of variations", piped_paths},
    {Command::repair, "repair", "Write the most likely legal game for each invalid one", piped_paths},
    {Command::server, "server", "Serve an editor by the Language Server Protocol", {}},
    {Command::rules, "rules", "List the rules, or explain one",
     operand("RULE", "A rule to explain, or a group to list")},
    {Command::generate, "generate", "Print the man page, or the completions for a shell",
     operand("man|bash|zsh|fish", "What to print", Type::choice)},
});

constexpr options::OptionOf<Arguments> format_of(Command command, std::string_view formats) {
  return {{"format",
           Type::choice,
           formats,
           {command},
           Heading::own,
           "The form of the output. The first of these is the default"},
          [](const Value& value, Arguments& all) { all.format = value.option.choices()[value.index_of_choice()]; }};
}

constexpr Commands only_check{Command::check};
constexpr Commands only_fmt{Command::fmt};

// The options that only the program has. Those that it shares with other front ends are in validator/options.
// clang-format off
constexpr auto program_table = std::to_array<options::OptionOf<Arguments>>({
    format_of(Command::check, "pretty|concise|jsonl|github|sarif|gitlab|junit"),
    format_of(Command::fen, "fen|epd|csv|jsonl"),
    format_of(Command::games, "csv|jsonl"),
    format_of(Command::board, "text|json"),
    format_of(Command::repair, "pgn|jsonl"),
    format_of(Command::rules, "text|markdown"),
    {{"fix", Type::flag, "", only_check, Heading::own, "Apply the safe fixes in place, and report what remains"},
     [](const Value& /*value*/, Arguments& all) { all.fix = true; }},
    {{"check", Type::flag, "", only_fmt, Heading::own, "List the files that would change, and change nothing"},
     stores<&Arguments::check_only>},
    {{"diff", Type::flag, "", only_check | only_fmt, Heading::own,
      "Print the changes as a unified diff, and change nothing"}, stores<&Arguments::diff>},
    {{"statistics", Type::flag, "", only_check, Heading::own, "Print a count for each rule instead of the findings"},
     stores<&Arguments::statistics>},
    {{"write-baseline", Type::path, "FILE", only_check, Heading::own,
      "Accept all findings, and write them to this baseline"}, stores<&Arguments::write_baseline>},
    {{"raw-text", Type::flag, "", {Command::fen, Command::games}, Heading::own,
      "In CSV, leave out the ' that keeps a spreadsheet from running a cell"}, stores<&Arguments::raw_text>},
    {{"drop-invalid", Type::flag, "", only_fmt, Heading::own, "With -o or -, write only the valid games"},
     stores<&Arguments::drop_invalid>},
    {{"with", Type::path, "FILE", {Command::repair}, Heading::own, "The other player's sheets, game for game"},
     stores<&Arguments::other_sheets>},
    {{"move", Type::texts, "SAN", {Command::board}, Heading::own, "Play a move and print its analysis"},
     stores<&Arguments::moves>},
    {{"pov", Type::choice, "white|black", {Command::board}, Heading::own, "The side at the bottom. Default: white"},
     stores<&Arguments::point_of_view>},
    {{"stdio", Type::flag, "", {Command::server}, Heading::own, "Use standard input and output, as it always does"},
     [](const Value& /*value*/, Arguments& /*arguments*/) {}},
    {{"color", Type::choice, "auto|always|never", options::judging_commands, Heading::run,
      "When to color findings. Default: on a terminal, unless NO_COLOR is set"}, stores<&Arguments::color>},
    {{"no-config", Type::flag, "", options::judging_commands, Heading::run, "Use no pgnlint.toml"},
     stores<&Arguments::no_config>},
});
// clang-format on

}  // namespace

std::span<const CommandUsage> all_commands() { return commands; }

std::vector<const Option*> CommandUsage::options() const {
  std::vector<const Option*> all;
  for (const Option& option : program_table) {
    if (option.commands.has(command)) all.push_back(&option);
  }
  for (const Option* option : options_of(command)) all.push_back(option);
  std::stable_sort(all.begin(), all.end(), [](const Option* a, const Option* b) { return a->heading < b->heading; });
  return all;
}

std::string CommandUsage::footer() const {
  std::string of_game =
      text::phrase("Fields of a game, for {}--where:\n", command == Command::extract ? "--sort, -o and "
                                                         : command == Command::merge ? ""
                                                                                     : "--fields and ");
  std::string of_position =
      text::phrase("\nFields of a position, for {}--where:\n", command == Command::fen ? "--fields and " : "");
  for (const fields::Field& field : fields::all_fields()) {
    (field.of_game != nullptr ? of_game : of_position) +=
        text::phrase("  {:<20}{:<14}{}\n", field.name, name_of(field.type), field.meaning);
  }
  if (command == Command::fmt)
    return "`pgnlint extract` also sorts, splits and cuts games, and writes other notations.\n";
  const std::string split =
      command == Command::extract ? "-o 'out/{Event}.pgn' splits the games by tags or fields.\n\n" : "";
  return options::choosing_commands.has(command) ? split + of_game + of_position : "";
}

Arguments read_arguments(Command command, options::Given given) {
  given.exclude("diff", {"statistics", "baseline", "write-baseline"});
  given.exclude("baseline", {"write-baseline"});
  given.exclude("config", {"no-config"});
  Arguments arguments{read_run_options(command, std::move(given))};
  options::apply<Arguments>(program_table, arguments.given, arguments, command);
  if (arguments.statistics || !arguments.write_baseline.empty()) arguments.suggest_repairs = false;
  return arguments;
}

}  // namespace pgnlint::cli::usage
