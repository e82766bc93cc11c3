#include <gmock/gmock.h>

#include "pgnlint/pgn.hpp"
#include "pgnlint/position.hpp"

namespace pgnlint {
namespace {

TEST(Position, AnalyzesAMove) {
  const Position position =
      *Position::from_fen("r1bqkb1r/1ppp1ppp/p1n2n2/4p3/B3P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 3 5").value;
  const MoveAnalysis push = *position.analyze("b5").value;
  EXPECT_EQ(push.piece->letter(), 'p');
  EXPECT_EQ(push.from->name() + push.to->name() + push.ep_square->name(), "b7b5b6");
  EXPECT_FALSE(push.captured);
  EXPECT_EQ(push.castling_lost, "");
  EXPECT_EQ(position.analyze("Rg8").value->castling_lost, "k");
  EXPECT_EQ(position.analyze("Ke7").value->castling_lost, "kq");
  EXPECT_EQ(position.analyze("Nxe4").value->captured->letter(), 'P');
  EXPECT_EQ(position.play("b5").value->fen(), push.fen);
}

TEST(Position, WritesCastlingInUciAsEnginesDo) {
  const std::string fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
  EXPECT_EQ(Position::from_fen(fen).value->analyze("O-O").value->uci, "e1g1");
  EXPECT_EQ(Position::from_fen(fen, Variant::chess960).value->analyze("O-O").value->uci, "e1h1");
}

TEST(Position, GoesToAMatrixAndBack) {
  Board board = Position::start().board();
  EXPECT_EQ(board[0][4], (Piece{Color::white, Role::king}));
  std::swap(board[1][4], board[3][4]);
  EXPECT_EQ(Position::from_board(board, "b KQkq e3 0 1").value->fen(), Position::start().play("e4").value->fen());
}

TEST(Position, SaysWhyThereIsNoValue) {
  EXPECT_EQ(Position::from_fen("8/8/8/8/8/8/8/8 w - - 0 1").findings.at(0).rule, "illegal-position");
  EXPECT_FALSE(Position::from_fen("").value);
  for (const auto& [move, rule] :
       {std::pair{"Ke2", "illegal-move"}, {"hello", "unreadable-text"}, {"", "unreadable-text"}}) {
    const Checked<MoveAnalysis> checked = Position::start().analyze(move);
    EXPECT_FALSE(checked.value);
    EXPECT_EQ(checked.findings.at(0).rule, rule);
  }
}

TEST(Position, ListsTheLegalMovesOfAVariant) {
  EXPECT_EQ(Position::start().legal_moves().size(), 20U);
  EXPECT_EQ(Position::start(Variant::racing_kings).legal_moves().size(), 21U);
}

TEST(Replay, GivesTagsInUtf8AndTheMovesBeforeAnError) {
  const Replay read = replay("\xEF\xBB\xBF[White \"M\xFCller\"] 1. e4 e5 2. Ke3 0-1");
  const Game& game = read.games.at(0);
  EXPECT_EQ(game.tags.at(0).second, "Müller");
  EXPECT_FALSE(game.valid);
  EXPECT_EQ(game.result, "0-1");
  EXPECT_EQ(game.moves.size(), 2U);
  EXPECT_EQ(read.findings.at(0).start, (Location{1, 30}));
}

TEST(Check, RejectsUnknownOptions) {
  EXPECT_THROW(check("*", {.disable = {"no-such-rule"}}), std::invalid_argument);
  EXPECT_THROW(check("*", {.language = "xx"}), std::invalid_argument);
}

TEST(Library, ComparesTheGamesOfAText) {
  const std::vector<Finding> findings = check("1. e4 *\n\n1. d4 *\n\n1. e4 *", {.enable = {"collection"}});
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].message, "this game repeats the one at line 1");
  EXPECT_EQ(findings[0].game, 3U);
  EXPECT_THROW(check("*", {.enable = {"repertoire"}}), std::invalid_argument);
  EXPECT_EQ(check("1. e4 *\n\n1. d4 *", {.enable = {"repertoire"}, .side = Color::white}).size(), 1U);
  EXPECT_EQ(check("1. e4 *", {.require_tags = {"White"}}).size(), 1U);
}

}  // namespace
}  // namespace pgnlint
