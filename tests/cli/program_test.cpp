#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <fstream>
#include <iterator>
#include <random>
#include <set>
#include <sstream>

#include "collate/sorter.hpp"
#include "commands/commands.hpp"
#include "embedded/table_header.hpp"
#include "support/random_games.hpp"
#include "terminal/progress.hpp"
#include "text/unicode.hpp"
#include "usage/command_line.hpp"

namespace pgnlint::cli::commands {
namespace {

using namespace std::string_view_literals;
using options::Words;

class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directory(path_); }
  ~ScratchFolder() { std::filesystem::remove_all(path_); }
  std::string operator/(const char* name) const { return path_ / name; }

 private:
  input::Path path_ = input::Path(testing::TempDir()) / ("pgnlint-test-" + std::to_string(std::random_device()()));
};

/// Games, with all that could be taken for the end of one and the start of the next.
std::string treacherous_text(tests::Dice& dice) {
  constexpr std::array traps{"{ never closed 1-0\n\n"sv,
                             "[Site \"a\"]\n; 1-0\n\n"sv,
                             "[Site \"a\"]\n% 0-1\n"sv,
                             "[Result 1-0\n\n"sv,
                             "[Site \"a 1-0\n"sv,
                             "[Site \"a\"]\nwon 1-0\n"sv,
                             "1. e4 (1. d4 1-0\n\n"sv,
                             "Board two 1-0\n\n"sv,
                             "1. e4 e5 2. Ke3 * "sv,
                             "1. nf3 {a {b} c} 1-0 {d}"sv,
                             "} 1. d4 *\n"sv,
                             "1. e4 {x 1-0\n[Site \"b\"]\n} *\n"sv,
                             "\xEF\xBB\xBF"sv,
                             "[Site \"a\"]\n\n"sv,
                             "1. e4 *\r"sv,
                             "[Site \"caf\xE9\"] 1. e4, * "sv};
  std::string text = "[Event \"First\"]\n\n*\n";
  for (std::size_t pieces = dice.below(30); pieces > 0; --pieces) {
    if (dice.below(2) == 0) text += dice.one_of(traps);
    if (dice.below(3) != 0) text += dice.misspelled(dice.game_of_any_variant(12));
    if (dice.below(4) == 0) text.pop_back();
    if (dice.below(60) == 0) text += "[Site \"Filler\"]\n1. e4 ;" + std::string(40'000, 'x') + "\n*\n";
  }
  return text;
}

usage::Arguments arguments_of(std::initializer_list<Words> parts) {
  Words words;
  for (const Words& part : parts) words.insert(words.end(), part.begin(), part.end());
  words.emplace_back("--no-config");
  return std::get<usage::Arguments>(usage::parse_command_line(words));
}

/// The valid games of these inputs, as a table.
std::string valid_games(const ScratchFolder& folder, const Words& inputs) {
  std::filesystem::remove(folder / "rows");  // A cut input would leave the last one.
  run_command(arguments_of({{"games", "--fields=start_fen,result,moves", "-o", folder / "rows"}, inputs}));
  return config::read_small_file(folder / "rows");
}

void expect_same_at_any_cut(usage::Arguments arguments, tests::Dice& dice) {
  std::vector<std::string> results;
  for (const auto& [threads, batch_bytes] :
       {std::pair<unsigned, std::size_t>{1, 1 << 20}, {1, 1 + dice.below(400)}, {3, 1 + dice.below(400)}}) {
    arguments.threads = threads;
    arguments.batch_bytes = batch_bytes;
    std::filesystem::remove(arguments.output);  // A run that fails would leave the last one's.
    testing::internal::CaptureStderr();
    const Status status = run_command(arguments);
    const std::string written =
        std::filesystem::exists(arguments.output) ? config::read_small_file(arguments.output) : "";
    results.push_back(testing::internal::GetCapturedStderr() + written + std::to_string(index_of(status)));
  }
  RC_ASSERT(results[1] == results[0]);
  RC_ASSERT(results[2] == results[0]);
}

RC_GTEST_PROP(Commands, CuttingTheInputNeverChangesAResult, (std::uint64_t seed)) {
  tests::Dice dice(seed);
  const ScratchFolder folder;
  std::ofstream(folder / "games.pgn", std::ios::binary) << treacherous_text(dice);
  const std::vector<Words> runs{
      {"check"},
      {"check", "--format=jsonl"},
      {"fen", "--format=csv", "--fields=game,line,fen,notes", "--unique"},
      {"fen", "--format=jsonl", "--sample=0.6", "--limit=7", "--per-game=2"},
      {"games", "--where=Sight|Site!=b", "--where=game>2", "--shard=1/2", "--partial"},
      {"games", "--where=valid=false", "--limit=3", "--partial"},
      {"fmt"},
      {"fmt", "--where=plies>1", "--sample=0.7", "--limit=9"},
      {"extract", "--unique", "--sort=plies:desc,game"},
      {"extract", "--split-variations", "--add=plycount,fen", "--limit=20"},
      {"merge", "--where=halfmove_clock>0"},
  };
  const Words across_games =
      dice.below(2) == 0 ? Words{"--enable=collection,event,repertoire", "--side=white"} : Words();
  expect_same_at_any_cut(
      arguments_of(
          {dice.one_of(runs), across_games, {folder / "games.pgn", folder / "games.pgn", "-o", folder / "out"}}),
      dice);
}

TEST(Commands, WorkersReadPackAndUnpack) {
  const ScratchFolder folder;
  std::string text;
  for (int round = 1; round <= 200; ++round)
    text += "[Round \"" + std::to_string(round) + "\"]\n\n1. e4 {" + std::string(50'000, 'x') + "} *\n\n";
  std::ofstream(folder / "games.pgn", std::ios::binary) << text;
  const auto run = [](const Words& words) { return run_command(arguments_of({words, {"--threads=3"}})); };
  ASSERT_EQ(run({"extract", folder / "games.pgn", "-o", folder / "a.pgn.zst"}), Status::clean);
  std::filesystem::copy(folder / "a.pgn.zst", folder / "b.pgn.zst");
  const auto rounds_in = [&](const Words& inputs) {
    run_command(arguments_of({{"games", "--fields=Round", "--threads=3", "-o", folder / "rows"}, inputs}));
    return config::read_small_file(folder / "rows");
  };
  std::string rounds;
  for (int round = 1; round <= 200; ++round) rounds += std::to_string(round) + '\n';
  EXPECT_EQ(rounds_in({folder / "a.pgn.zst"}), "Round\n" + rounds);
  EXPECT_EQ(rounds_in({folder / "a.pgn.zst", folder / "b.pgn.zst"}), "Round\n" + rounds + rounds);
}

/// Games among all that a table, a pair of marks or a fence could stumble on.
std::string treacherous_host(tests::Dice& dice) {
  constexpr std::array traps{"[pgn]"sv,
                             "[/pgn]"sv,
                             "[pgn"sv,
                             "\""sv,
                             "\"\""sv,
                             ","sv,
                             "\n"sv,
                             "\r\n"sv,
                             "\n1,\""sv,
                             "\"\n"sv,
                             "\n2,"sv,
                             "\n```pgn\n"sv,
                             "\n```\n"sv,
                             "\n> "sv,
                             "é"sv,
                             "\0"sv,
                             "\n> ```fen\n> 4k3/8/8/8/8/8/8/4K12 w - -\n> ```\n"sv,
                             " 1. e4 nf6 "sv};
  std::string text = "id,pgn\n0," + std::string(dice.below(2) * embedded::header_reach, ' ') + '\n';
  for (std::size_t pieces = dice.below(120); pieces > 0; --pieces)
    text += dice.below(6) == 0 ? dice.misspelled(dice.game(Variant::standard, 4)) : std::string(dice.one_of(traps));
  return text;
}

RC_GTEST_PROP(Commands, CuttingAHostNeverChangesAResult, (std::uint64_t seed)) {
  tests::Dice dice(seed);
  const ScratchFolder folder;
  const std::vector<Words> hosts{
      {"--column=pgn"}, {"--between", "[pgn]", "[/pgn]", "--between", "\"", "\""}, {"--one-per-line"}, {}};
  const std::vector<Words> runs{{"check"},
                                {"check", "--format=jsonl"},
                                {"check", "--unsafe-fixes", "--diff"},
                                {"games", "--shard=1/2", "--fields=game,line,moves"},
                                {"fmt", "--unique"}};
  const Words& host = dice.one_of(hosts);
  const std::string path = folder / (host.empty() ? "host.md" : "host.txt");
  std::ofstream(path, std::ios::binary) << treacherous_host(dice);
  expect_same_at_any_cut(arguments_of({dice.one_of(runs), host, {"--enable=collection", path, "-o", folder / "out"}}),
                         dice);
}

RC_GTEST_PROP(Commands, AnExcerptHasTheChosenGames, (std::uint64_t seed)) {
  tests::Dice dice(seed);
  const ScratchFolder folder;
  std::ofstream(folder / "games.pgn", std::ios::binary) << treacherous_text(dice);
  testing::internal::CaptureStderr();
  run_command(arguments_of({{"fmt", "--shard=0/2", folder / "games.pgn", "-o", folder / "excerpt.pgn"}}));
  const std::string chosen = valid_games(folder, {"--shard=0/2", folder / "games.pgn"});
  const std::string written = valid_games(folder, {folder / "excerpt.pgn"});
  testing::internal::GetCapturedStderr();
  RC_ASSERT(written == chosen);
}

RC_GTEST_PROP(Commands, AJoinHasTheGamesOfItsFiles, (std::uint64_t seed)) {
  tests::Dice dice(seed);
  const ScratchFolder folder;
  const std::vector<std::string> files{folder / "a.pgn", folder / "b.pgn", folder / "c.pgn"};
  for (const std::string& file : files) {
    const std::string text = dice.below(3) == 0 ? "Nf3 {even} Nf6 *" : treacherous_text(dice);
    std::ofstream(file, std::ios::binary) << text.substr(0, 3 + dice.below(2 * text.size()));
  }
  testing::internal::CaptureStderr();
  run_command(arguments_of({{"fmt", "-o", folder / "all.pgn"}, files}));
  const std::string apart = valid_games(folder, files);
  const std::string joined = valid_games(folder, {folder / "all.pgn"});
  testing::internal::GetCapturedStderr();
  RC_ASSERT(joined == apart);
}

/// What a command writes of this text.
std::string output_of(const ScratchFolder& folder, const Words& command, const std::string& text) {
  std::ofstream(folder / "in.pgn", std::ios::binary) << text;
  for (const char* name : {"out", "rest.pgn"}) std::filesystem::remove(folder / name);
  testing::internal::CaptureStderr();
  const Status status = run_command(arguments_of({command, {folder / "in.pgn", "-o", folder / "out"}}));
  const std::string messages = testing::internal::GetCapturedStderr();
  if (status == Status::trouble) RC_FAIL(messages);
  return config::read_small_file(folder / "out");
}

std::multiset<std::string> words_in(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

/// Each line of a table once.
std::set<std::string> rows_of(const ScratchFolder& folder, const std::string& fields, const std::string& text) {
  std::istringstream table(output_of(folder, {"fen", "--variations", "--format=jsonl", "--fields=" + fields}, text));
  std::set<std::string> rows;
  for (std::string row; std::getline(table, row);) rows.insert(row);
  return rows;
}

RC_GTEST_PROP(Extract, TheOutputAndTheRestLoseNothing, (std::uint64_t seed)) {
  tests::Dice dice(seed);
  const ScratchFolder folder;
  const std::string text = treacherous_text(dice) + treacherous_text(dice);
  const std::vector<std::string> choices{"--unique", "--shard=1/2", "--pieces=Pe2", "--sort=plies", "--limit=2"};
  const std::string first = dice.one_of(choices);
  const std::string chosen = output_of(
      folder, {"extract", first, dice.below(2) == 0 ? "--unique" : first, "--rest", folder / "rest.pgn"}, text);
  const std::string rest = config::read_small_file(folder / "rest.pgn");
  // A game that has no end gets one.
  std::array<std::ptrdiff_t, 256> surplus{};
  for (const char c : chosen + rest) ++surplus[static_cast<unsigned char>(c)];
  for (const char c : text::to_utf8(text)) {
    if (!is_blank(c) && is_ascii(c)) RC_ASSERT(surplus[static_cast<unsigned char>(c)]-- > 0);
  }
  const auto rows_in = [&](const std::string& games) {
    // Else a rest that has only a comment would be no PGN.
    return output_of(folder, {"games", "--format=jsonl", "--fields=start_fen,result,moves", "--where=game>1"},
                     "[Event \"Lead\"]\n\n*\n\n" + games);
  };
  RC_ASSERT(words_in(rows_in(chosen) + rows_in(rest)) == words_in(rows_in(text)));
}

RC_GTEST_PROP(Extract, UniqueKeepsEveryCommentAndEveryMove, (std::uint64_t seed)) {
  tests::Dice dice(seed);
  const ScratchFolder folder;
  const tests::RandomGame whole = dice.game_of_any_variant(50);
  std::string text;
  for (int copies = 0; copies < 8; ++copies) {
    tests::RandomGame game = whole;
    game.moves.resize(game.moves.size() - std::min(game.moves.size(), dice.below(3)));
    game.positions.resize(game.moves.size() + 1);
    const std::string copy = dice.decorated(game);
    text += dice.below(2) == 0
                ? copy
                : output_of(folder, {"fmt", dice.below(2) == 0 ? "--strip=comments" : "--strip=variations"}, copy);
    if (dice.below(2) == 0) text += copy;
  }
  const std::string kept = output_of(folder, {"extract", "--unique"}, text);
  for (const char* field : {"comment", "comment_before", "nags"}) {
    const auto notes_in = [&](const std::string& games) {
      std::set<std::string> notes = rows_of(folder, std::string("fen,") + field,
                                            output_of(folder, {"fmt", "--unsafe-fixes", "--width=0"}, games));
      std::erase_if(notes, [](const std::string& row) { return row.ends_with(":null}"); });
      return notes;
    };
    RC_ASSERT(notes_in(kept) == notes_in(text));
  }
  RC_ASSERT(rows_of(folder, "fen_before,uci", kept) == rows_of(folder, "fen_before,uci", text));
}

RC_GTEST_PROP(Merge, GivesBackTheMovesOfSplitVariations, (std::uint64_t seed)) {
  tests::Dice dice(seed);
  const ScratchFolder folder;
  const std::string tree = dice.misspelled(dice.game_of_any_variant(30));
  const std::string lines = output_of(folder, {"extract", "--split-variations"}, tree);
  const std::string merged = output_of(folder, {"merge"}, lines);
  RC_ASSERT(rows_of(folder, "depth", lines).size() == 1U);
  RC_ASSERT(rows_of(folder, "game,ply,fen_before,uci", merged) == rows_of(folder, "game,ply,fen_before,uci", tree));
}

RC_GTEST_PROP(Extract, EachNotationAndLayoutReadsBack, (std::uint64_t seed)) {
  tests::Dice dice(seed);
  const ScratchFolder folder;
  const std::string game = dice.misspelled(dice.game_of_any_variant(60));
  const std::string notation = dice.one_of(std::array{"san", "uci", "long", "figurine", "fr", "nl", "ru"});
  const std::string text =
      output_of(folder,
                {"extract", "--notation=" + notation, dice.below(2) == 0 ? "--layout=tree" : "--layout=flow",
                 "--width=" + std::to_string(dice.below(40))},
                game);
  const Words table{"fen", "--variations", "--format=csv", "--fields=parent,fen,nags"};
  Words in_its_language = table;
  if (notation.size() == 2) in_its_language.push_back("--language=" + notation);
  RC_ASSERT(output_of(folder, in_its_language, text) == output_of(folder, table, game));
}

RC_GTEST_PROP(Search, LeavesNoGameEarlyThatHasThePosition, (std::uint64_t seed)) {
  tests::Dice dice(seed);
  const ScratchFolder folder;
  const tests::RandomGame game = dice.game_of_any_variant(200);
  const std::string text = dice.decorated(game);
  const std::size_t ply = dice.below(game.positions.size());
  const std::string fen = game.fens()[ply];
  std::string men;
  for (const Square square : game.positions[ply].board.occupied()) {
    if (men.empty() || dice.below(8) == 0)
      men += game.positions[ply].board.piece_at(square)->letter() + square.name() + ',';
  }
  const std::string material =
      output_of(folder, {"fen", "--ply=" + std::to_string(ply), "--format=csv", "--fields=material"}, text).substr(9);
  RC_PRE(material.starts_with('K') && material.find("vK") != std::string::npos);
  for (const std::string& search : {"--position=" + fen, "--pieces=" + men, "--material=" + material})
    RC_ASSERT(output_of(folder, {"games", "--fields=game", search}, text) == "game\n1\n");
}

RC_GTEST_PROP(Sorter, IsStableAcrossRunsAndBlocks, (std::uint64_t seed)) {
  tests::Dice dice(seed);
  std::vector<std::pair<std::string, std::string>> records(dice.below(200));
  collate::Sorter sorter(1 + dice.below(200'000));
  for (auto& [key, value] : records) {
    key.assign(dice.below(3), static_cast<char>(dice.below(3) * 100));
    value = std::to_string(dice.below(1000)).append(dice.below(8) == 0 ? dice.below(150'000) : 0, 'x');
    sorter.add(key, value);
  }
  std::stable_sort(records.begin(), records.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
  decltype(records) sorted;
  sorter.drain([&](std::string_view key, std::string_view value) { sorted.emplace_back(key, value); });
  const bool is_alike = sorted == records;
  RC_ASSERT(is_alike);
}

TEST(Progress, ShowsBytesGamesRateAndTimeLeft) {
  EXPECT_EQ(terminal::progress_line(500'000'000, 2'000'000'000, 7, 25, 80),
            "[===           ] 500 MB of 2.0 GB, 7 games, 20 MB/s, 1:15 left");
  EXPECT_EQ(terminal::progress_line(500'000'000, std::nullopt, 7, 25, 16), "500 MB, 7 games");
}

}  // namespace
}  // namespace pgnlint::cli::commands
