#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "chess/fen.hpp"
#include "chess/legal_moves.hpp"
#include "chess/placement_writer.hpp"
#include "chess/position_key.hpp"
#include "chess/sound_move.hpp"
#include "reader/read_move.hpp"
#include "support/random_games.hpp"
#include "variants/variants.hpp"

namespace pgnlint::chess {
namespace {

using tests::Dice;
using tests::RandomGame;

Position position_of(std::string_view fen, Variant variant = Variant::standard) {
  return position_from(reader::read_fen(fen), variants::rules_of(variant), variant == Variant::chess960);
}

std::uint64_t perft(const Rules& rules, const Position& position, int depth) {  // NOLINT(misc-no-recursion)
  const std::vector<Move> moves = legal_moves(rules, position);
  if (depth == 1) return moves.size();
  std::uint64_t leaves = 0;
  for (const Move move : moves) leaves += perft(rules, rules.after(position, move), depth - 1);
  return leaves;
}

// The counts are from the Chess Programming Wiki and the test data of shakmaty.
TEST(Perft, MatchesPublishedCounts) {
  const std::vector<std::tuple<Variant, std::string_view, int, std::uint64_t>> cases{
      {Variant::standard, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 4, 197281},
      {Variant::standard, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 3, 97862},
      {Variant::standard, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674624},
      {Variant::standard, "r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ -", 4, 422333},
      {Variant::standard, "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 3, 62379},
      {Variant::standard, "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -", 1, 218},
      {Variant::chess960, "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -", 4, 326672},
      {Variant::chess960, "2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe -", 3, 18002},
      {Variant::chess960, "b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE -", 4, 273318},
      {Variant::crazyhouse, "2k5/8/8/8/8/8/8/4K3[QRBNPqrbnp] w - -", 2, 75353},
      {Variant::crazyhouse, "4k3/1Q~6/8/8/4b3/8/Kpp5/8/ b - -", 4, 132758},
      {Variant::antichess, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - -", 4, 153299},
      {Variant::antichess, "8/2p5/8/8/8/8/P7/8 w - -", 12, 2557},
      {Variant::atomic, "rn2kb1r/1pp1p2p/p2q1pp1/3P4/2P3b1/4PN2/PP3PPP/R2QKB1R b KQkq -", 3, 45237},
      {Variant::horde, "k7/5p2/4p2P/3p2P1/2p2P2/1p2P2P/p2P2P1/2P2P2 w - -", 4, 33781},
      {Variant::racing_kings, "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - -", 3, 11264},
      {Variant::racing_kings, "4brn1/2K2k2/8/8/8/8/8/8 w - -", 5, 12981},
      {Variant::three_check, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 1+1", 3, 97848},
  };
  for (const auto& [variant, fen, depth, leaves] : cases)
    EXPECT_EQ(perft(variants::rules_of(variant), position_of(fen, variant), depth), leaves) << fen;
}

TEST(Castling, TheRookNoLongerShieldsTheKing) {
  const Position position = position_of("4k3/8/8/8/8/8/8/rRK5 w B - 0 1", Variant::chess960);
  EXPECT_TRUE(standard_rules().objection(position, *castling_move(position, Wing::queenside)));
}

TEST(Material, KnowsWhoCanNeverMate) {
  const std::vector<std::pair<std::string_view, bool>> cases{
      {"4k3/8/8/8/8/8/8/4K3", false},    {"4k3/8/8/8/8/8/8/1N2K3", false},  {"3qk3/8/8/8/8/8/8/1N2K3", false},
      {"r3k3/8/8/8/8/8/8/1N2K3", true},  {"4k3/8/8/8/8/8/8/1N2K1N1", true}, {"r3kb2/8/8/8/8/8/8/2B1K3", false},
      {"2b1k3/8/8/8/8/8/8/2B1K3", true}, {"4k3/p7/8/8/8/8/8/2B1K3", true},
  };
  for (const auto& [board, can_mate] : cases)
    EXPECT_EQ(standard_rules().can_win(position_of(std::string(board) + " w"), Color::white), can_mate) << board;
}

TEST(Fen, WritesEachEnPassantStyle) {
  const Position pinned = position_of("8/8/8/8/k2Pp2Q/8/8/3K4 b - d3 0 1");
  const Position alone = position_of("4k3/8/8/8/3P4/8/8/3K4 b - d3 0 1");
  const auto shows = [](const Position& position, EnPassantStyle style) {
    return to_fen(standard_rules(), position, {style}).find("d3") != std::string::npos;
  };
  EXPECT_TRUE(shows(alone, EnPassantStyle::always));
  EXPECT_FALSE(shows(alone, EnPassantStyle::xfen));
  EXPECT_TRUE(shows(pinned, EnPassantStyle::xfen));
  EXPECT_FALSE(shows(pinned, EnPassantStyle::legal));
}

TEST(PositionKey, CountsEnPassantOnlyWhereItIsLegal) {
  const auto key = [](std::string_view fen) { return key_of(standard_rules(), position_of(fen)); };
  EXPECT_EQ(key("8/8/8/8/k2Pp2Q/8/8/3K4 b - d3 0 1"), key("8/8/8/8/k2Pp2Q/8/8/3K4 b - - 5 9"));
  EXPECT_NE(key("8/8/8/8/k2Pp3/8/8/3K4 b - d3 0 1"), key("8/8/8/8/k2Pp3/8/8/3K4 b - - 0 1"));
  EXPECT_NE(key("4k3/8/8/8/8/8/8/R3K3 w Q -"), key("4k3/8/8/8/8/8/8/R3K3 w - -"));
}

RC_GTEST_PROP(Fen, ReadsBackAsTheSamePosition, (std::uint64_t seed)) {
  const RandomGame game = Dice(seed).game_of_any_variant(150);
  for (const Position& position : game.positions) {
    RC_ASSERT(position_of(to_fen(game.rules(), position), game.variant) == position);
    RC_ASSERT(position_of(to_fen(game.rules(), position, {.castling = CastlingStyle::shredder}), game.variant) ==
              position);
  }
}

RC_GTEST_PROP(Fen, VectorsAgreeWithThePlainWriter, (std::uint64_t seed)) {
  for (const Position& position : Dice(seed).game_of_any_variant(150).positions) {
    std::array<char, max_fen_bytes> fast{};
    std::array<char, max_fen_bytes> plain{};
    RC_ASSERT(std::string(fast.data(), write_placement(fast.data(), position.board)) ==
              std::string(plain.data(), write_placement_plainly(plain.data(), position.board)));
  }
}

RC_GTEST_PROP(San, ResolvesToItsMoveAndNoShorterSpellingDoes, (std::uint64_t seed)) {
  const RandomGame game = Dice(seed).game_of_any_variant(200);
  const Position& position = game.positions.back();
  for (const Move move : legal_moves(game.rules(), position)) {
    San san = reader::read_move(to_string(to_san(game.rules(), position, move)), english()).value().san;
    RC_ASSERT(std::get<Resolved>(resolve(game.rules(), position, san)).move == move);
    const unsigned length = san.role == Role::pawn ? 0 : san.origin.length();
    for (const Origin shorter : {Origin(), Origin(move.from.file()), Origin(move.from.rank())}) {
      san.origin = shorter;
      if (shorter.length() < length) RC_ASSERT(std::holds_alternative<Ambiguous>(resolve(game.rules(), position, san)));
    }
  }
}

TEST(San, TakesAPieceLetterBeforeARankForNoFile) {
  for (const char* text : {"B1e4", "B1xe4", "B7e4+"})
    EXPECT_EQ(to_string(reader::read_move(text, english()).value().san), text);
  EXPECT_EQ(to_string(reader::read_move("D1e4", *find_language("de")).value().san), "Q1e4");
}

/// Every way to write each move that a piece could make on an empty board, right or wrong.
std::vector<San> all_spellings(const Position& position) {
  std::vector<San> spellings{{.form = MoveForm::kingside_castling, .role = Role::king},
                             {.form = MoveForm::queenside_castling, .role = Role::king}};
  for (const Square from : position.board.pieces(position.turn)) {
    const Role role = position.board.role_at(from);
    for (const Square to : reach(role == Role::pawn ? Role::queen : role, from)) {
      if (role == Role::pawn && between(from, to).several()) continue;
      for (const Origin origin : {Origin(), Origin(from.file()), Origin(from.rank()), Origin(from)}) {
        for (const bool capture : {false, true}) {
          const bool is_grammatical = role != Role::pawn || origin == (capture ? Origin(from.file()) : Origin());
          if (!is_grammatical) continue;
          for (const CheckMark mark : {CheckMark::none, CheckMark::check})
            spellings.push_back({.role = role, .origin = origin, .to = to, .capture = capture, .mark = mark});
        }
      }
    }
  }
  return spellings;
}

RC_GTEST_PROP(San, BothResolversAgreeWithTheListOfLegalMoves, (std::uint64_t seed)) {
  Dice dice(seed);
  const RandomGame game = dice.game(dice.below(4) == 0 ? Variant::chess960 : Variant::standard, 120);
  const Rules& rules = game.rules();
  for (std::size_t ply = dice.below(8); ply < game.positions.size(); ply += 8) {
    const Position& position = game.positions[ply];
    const std::vector<Move> legal = legal_moves(rules, position);
    for (San san : all_spellings(position)) {
      std::vector<Move> fitting = legal;
      std::erase_if(fitting, [&](Move move) {
        if (san.is_castling() || move.kind == MoveKind::castling)
          return unmarked_san(rules, position, move).form != san.form;
        return move.kind == MoveKind::promotion || move.role != san.role || move.to != san.to ||
               !possible_origins(san).has(move.from);
      });
      const Resolution resolution = resolve(rules, position, san);
      if (std::holds_alternative<Resolved>(resolution) != (fitting.size() == 1) ||
          std::holds_alternative<Illegal>(resolution) != fitting.empty()) {
        RC_FAIL("resolve misjudges " + to_string(san) + " in " + to_fen(rules, position));
      }
      Position played = position;
      SoundLine line(played);
      const Bitboard origin = line.play(played, san, position.turn);
      const bool is_taken = origin.any() || (san.is_castling() && line.castle(san, position.turn));
      if (is_taken) line.settle(position.turn, origin.any() ? origin.first() : Square(), san);
      // The line leaves it to its caller to find a `+` that mates.
      if (is_taken && played.in_check && !can_answer_check(played)) san.mark = CheckMark::mate;
      const bool is_sound = fitting.size() == 1 && to_san(rules, position, fitting[0]) == san;
      const bool must_be_taken = is_sound && fitting[0].kind == MoveKind::ordinary && !position.in_check;
      if ((is_taken && !is_sound) || (must_be_taken && !is_taken) ||
          played != (is_taken ? rules.after(position, fitting[0]) : position)) {
        RC_FAIL("the fast path misjudges " + to_string(san) + " in " + to_fen(rules, position));
      }
    }
  }
}

RC_GTEST_PROP(SoundLine, EndsInThePositionThatItsMovesGive, (std::uint64_t seed)) {
  const RandomGame game = Dice(seed).game(Variant::standard, 160);
  for (std::size_t first = 0; first < game.moves.size(); first += 7) {
    Position position = game.positions[first];
    SoundLine line(position);
    for (std::size_t ply = first; ply < game.moves.size(); ++ply) {
      const Color us = game.positions[ply].turn;
      const San san = to_san(standard_rules(), game.positions[ply], game.moves[ply]);
      if (line.play(position, san, us).empty() && !(san.is_castling() && line.castle(san, us))) break;
      const Position unsettled = position;
      line.settle(us, game.moves[ply].from, san);
      RC_ASSERT(position == game.positions[ply + 1] && line.clock_bound() >= position.halfmove_clock);
      position = unsettled;
    }
  }
}

RC_GTEST_PROP(Ending, IsFoundExactlyWhereNoMoveIsLegal, (std::uint64_t seed)) {
  const Rules& rules = standard_rules();
  for (const Position& position : Dice(seed).game(Variant::standard, 400).positions)
    RC_ASSERT(has_legal_move(rules, position) == !legal_moves(rules, position).empty());
}

RC_GTEST_PROP(Mate, TheQuickTestAgreesWithTheListOfLegalMoves, (std::uint64_t seed)) {
  const Rules& rules = standard_rules();
  for (const Position& position : Dice(seed).game(Variant::standard, 100).positions) {
    for (const Move move : legal_moves(rules, position)) {
      const Position after = rules.after(position, move);
      if (after.in_check) RC_ASSERT(can_answer_check(after) == !legal_moves(rules, after).empty());
    }
  }
}

}  // namespace
}  // namespace pgnlint::chess
