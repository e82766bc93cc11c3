// Of three sound games the middle one is damaged, as people and tools do it.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "chess/legal_moves.hpp"
#include "chess/san.hpp"
#include "pgnlint/pgn.hpp"
#include "support/invariants.hpp"
#include "support/random_games.hpp"
#include "text/phrase.hpp"

namespace pgnlint::tests {
namespace {

using text::phrase;
using Positions = std::vector<std::string>;

/// As a database exports it: numbers, comments, variations, and a line for each few moves.
std::string exported(const RandomGame& game, Dice& dice) {
  constexpr std::array remarks{"Best by test.", "[%clk 0:03:00]", "White is better here", "As in Arvel-Okrin, 1998"};
  std::string text =
      phrase("[Event \"Open\"]\n[Round \"{}\"]\n[White \"Arvel {}\"]\n[Black \"Okrin\"]\n[Result \"*\"]\n",
             dice.below(1000), dice.below(1000));
  text += game.tags().substr(game.tags().find("[Variant"));
  const std::vector<std::string> sans = game.sans();
  bool is_interrupted = false;
  for (std::size_t ply = 0; ply < sans.size(); ++ply) {
    const chess::Position& before = game.positions[ply];
    const std::string number = phrase("{}{} ", before.fullmove_number, ply % 2 == 0 ? "." : "...");
    text += (ply % 2 == 0 || is_interrupted ? number : "") + sans[ply];
    const std::size_t length = text.size();
    if (ply == 1 || dice.below(4) == 0) text += phrase(" {{{}}}", dice.one_of(remarks));
    if (ply == 2 || dice.below(8) == 0) {
      const chess::Move other = dice.one_of(legal_moves(game.rules(), before));
      text += phrase(" ({}{})", number, to_string(to_san(game.rules(), before, other)));
    }
    is_interrupted = text.size() > length;
    text += ply % 6 == 5 ? '\n' : ' ';
  }
  return text + "*\n\n";
}

std::string replaced_everywhere(std::string text, std::string_view old, std::string_view replacement) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += replacement.size())
    text.replace(at, old.size(), replacement);
  return text;
}

struct Damage {
  std::string_view name;
  bool is_harmless;
  std::string text;
};

std::vector<Damage> damages_of(const std::string& game, Dice& dice) {
  const auto without_one = [&](std::string_view mark) {
    std::vector<std::size_t> places;
    for (std::size_t at = game.find(mark); at != std::string::npos; at = game.find(mark, at + 1)) places.push_back(at);
    return std::string(game).erase(dice.one_of(places), 1);
  };
  const std::size_t movetext = game.find("\n\n") + 2;
  const std::string unended = game.substr(0, game.size() - 2);
  const auto cut = [&] { return game.substr(0, 1 + dice.below(unended.size() - 1)); };
  return {
      {"joined", true, unended},
      {"on one line", true, replaced_everywhere(game, "\n", " ") + "\n\n"},
      {"double-spaced", true, replaced_everywhere(game, "\n", "\n\n")},
      {"a word a line", true, game.substr(0, movetext) + replaced_everywhere(game.substr(movetext), " ", "\n")},
      {"tags twice", true, game.substr(0, movetext - 1) + game},
      {"no result", true, game.substr(0, unended.size() - 1) + "\n\n"},
      {"no closing quote", true, without_one("\"]\n")},
      {"no closing bracket", true, std::string(game).erase(game.find("]\n", dice.below(movetext - 3)), 1)},
      {"cut", false, cut() + "\n\n"},
      {"cut, then a line end", false, cut() + "\n"},
      {"cut and glued", false, cut()},
      {"no opening brace", false, without_one("{")},
      {"no closing brace", false, without_one("}")},
      {"no opening parenthesis", false, without_one("(")},
      {"no closing parenthesis", false, without_one(")")},
      {"quoted", false, "> " + replaced_everywhere(unended, "\n", "\n> ") + "\n\n"},
  };
}

struct Reading {
  std::vector<Positions> games;  // The valid ones.
  std::size_t findings;
};

Reading reading_of(std::string_view pgn) {
  const Replay read = replay(pgn, {.disable = {"arbiter"}, .suggestions = false});
  Reading reading{{}, read.findings.size()};
  for (const Game& game : read.games) {
    if (!game.valid) continue;
    Positions& positions = reading.games.emplace_back(1, game.start_fen.value());
    for (const MoveAnalysis& move : game.moves) positions.push_back(move.fen);
  }
  return reading;
}

std::string_view broken_by(const std::string& pgn, bool is_harmless, const std::vector<Positions>& truth) {
  const Reading read = reading_of(pgn);
  if (read.games.size() < 2 || read.games.front() != truth.front() || read.games.back() != truth.back())
    return "a neighbour has changed";
  if (read.games != truth && is_harmless) return "the game is lost";
  if (read.games != truth && read.findings == 0) return "it is misread in silence";
  if (read.findings > 3) return "there is a flood of findings";
  const Reading mended = reading_of(fixed(pgn));
  if (mended.games != read.games) return "the fixes change the games";
  const auto is_invented = [&](const Positions& game) {
    return game.size() > 1 &&
           std::mismatch(game.begin(), game.end(), truth[1].begin(), truth[1].end()).first != game.end();
  };
  if (mended.findings == 0 && std::any_of(read.games.begin() + 1, read.games.end() - 1, is_invented))
    return "the fixes erase the evidence";
  const std::optional<std::string> laid_out = formatted(pgn);
  if (!laid_out) return "fmt gives up";
  return reading_of(*laid_out).games == read.games ? "" : "fmt changes the games";
}

RC_GTEST_PROP(Damage, IsNeverSilentAndSparesTheNeighbours, (std::uint64_t seed)) {
  Dice dice(seed);
  std::vector<std::string> texts;
  std::vector<Positions> truth;
  for (int i = 0; i < 3; ++i) {
    const RandomGame game = dice.game(dice.below(4) == 0 ? Variant::chess960 : Variant::standard, 4 + dice.below(30));
    texts.push_back(exported(game, dice));
    truth.push_back(game.fens());
  }
  RC_PRE(check(texts[0] + texts[1] + texts[2], {.disable = {"arbiter"}}).empty());  // A mate needs its result.
  for (const Damage& damage : damages_of(texts[1], dice)) {
    const std::string pgn = texts[0] + damage.text + texts[2];
    if (const std::string_view broken = broken_by(pgn, damage.is_harmless, truth); !broken.empty())
      RC_FAIL(phrase("{}: {} in\n{}", damage.name, broken, pgn));
  }
}

/// Generated games with the slips of a typist and a scoresheet, and the damage above.
std::string games_with_slips(Dice& dice) {
  const std::vector<std::string> slips{"+",
                                       "#",
                                       " ?? ",
                                       " +/- ",
                                       " 99. ",
                                       " x",
                                       " 1-0 ",
                                       "\nRound two\n",
                                       " (12) ",
                                       " () ",
                                       ",",
                                       " {a {b} c} ",
                                       " ; so far\n",
                                       "\n[PlyCount \"3\"]\n",
                                       "\n[Result \"1-0\"]\n",
                                       "\n[Result \"+/-\"]\n",
                                       "\n[Date \"c. 2021-3-4\"]\n",
                                       "\n[white Arvel]\n",
                                       "\n[SetUp \"1\"]\n",
                                       " {pgnlint: disable=all} ",
                                       "\n\n{pgnlint: disable}\n\n",
                                       " e.p. ",
                                       " Resigns ",
                                       " $300 ",
                                       " 0-0 "};
  std::string text;
  for (std::size_t games = 1 + dice.below(3); games > 0; --games) {
    const RandomGame game = dice.game(Variant::standard, 4 + dice.below(12));
    std::string pgn = dice.below(2) == 0 || game.moves.size() < 3
                          ? dice.misspelled(game)
                          : dice.one_of(damages_of(exported(game, dice), dice)).text;
    if (dice.below(2) == 0) pgn = replaced_everywhere(pgn, "[Result \"*\"]", "[Result \"1-0\"]");
    if (dice.below(2) == 0) pgn = replaced_everywhere(pgn, "*\n", dice.one_of(std::vector{"1-0\n", "\n"}));
    for (std::size_t count = dice.below(3); count > 0; --count)
      pgn.insert(std::min(pgn.find_first_of(" \n", dice.below(pgn.size())), pgn.size()), dice.one_of(slips));
    text += pgn;
  }
  return text;
}

RC_GTEST_PROP(Damage, ThatNoSafeFixMendsIsStillFoundAfterFmt, (std::uint64_t seed)) {
  Dice dice(seed);
  for (int round = 0; round < 10; ++round) {
    const std::string pgn = games_with_slips(dice);
    if (const std::string erased = evidence_erased_by_fmt(pgn); !erased.empty())
      RC_FAIL(phrase("{} of\n{}", erased, pgn));
  }
}

RC_GTEST_PROP(Damage, CostsNoCommentTagOrVariationInASafeFix, (std::uint64_t seed)) {
  Dice dice(seed);
  for (int round = 0; round < 10; ++round) {
    const std::string pgn = games_with_slips(dice);
    if (const std::string change = content_changed_by_fix(pgn); !change.empty())
      RC_FAIL(phrase("{} in\n{}", change, pgn));
  }
}

}  // namespace
}  // namespace pgnlint::tests
