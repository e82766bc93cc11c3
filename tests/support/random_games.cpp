#include "support/random_games.hpp"

#include <algorithm>

#include "chess/fen.hpp"
#include "chess/legal_moves.hpp"
#include "chess/san.hpp"
#include "variants/variants.hpp"

namespace pgnlint::tests {
namespace {

using namespace chess;
using namespace std::string_view_literals;

Position chess960_start(Dice& dice) {
  std::string black = "rnbqkbnr";
  do {
    std::swap(black[dice.below(8)], black[dice.below(8)]);
  } while (dice.below(8) != 0 || (black.find('b') + black.rfind('b')) % 2 == 0 || black.find('k') < black.find('r') ||
           black.find('k') > black.rfind('r'));
  std::string white = black;
  for (char& letter : white) letter = static_cast<char>(letter - 'a' + 'A');
  const std::string fen = black + "/pppppppp/8/8/8/8/PPPPPPPP/" + white + " w KQkq - 0 1";
  return position_from(reader::read_fen(fen), standard_rules(), true);
}

std::string misspell_move(Dice& dice, const RandomGame& game, std::size_t ply) {
  const Move move = game.moves[ply];
  San san = to_san(game.rules(), game.positions[ply], move);
  if (dice.below(2) == 0) san.mark = CheckMark::none;
  if (move.kind == MoveKind::castling) return move.wing() == Wing::kingside ? "0-0" : "o-o-o";
  if (move.kind != MoveKind::drop && dice.below(3) == 0) return to_uci(move, false);
  if (move.kind == MoveKind::ordinary && move.role != Role::pawn && dice.below(2) == 0) san.origin = Origin(move.from);
  return to_string(san) + (move.kind == MoveKind::en_passant ? " e.p." : "");
}

}  // namespace

const Rules& RandomGame::rules() const { return variants::rules_of(variant); }

std::string RandomGame::tags() const {
  std::string text = "[Event \"Random\"]\n[Variant \"" + std::string(variants::name_of(variant)) + "\"]\n";
  if (variant == Variant::chess960) text += "[FEN \"" + to_fen(rules(), positions.front()) + "\"]\n";
  return text + '\n';
}

std::vector<std::string> RandomGame::sans() const {
  std::vector<std::string> texts(moves.size());
  for (std::size_t ply = 0; ply < moves.size(); ++ply)
    texts[ply] = to_string(to_san(rules(), positions[ply], moves[ply]));
  return texts;
}

std::vector<std::string> RandomGame::fens() const {
  std::vector<std::string> texts(positions.size());
  std::transform(positions.begin(), positions.end(), texts.begin(),
                 [&](const Position& position) { return to_fen(rules(), position); });
  return texts;
}

RandomGame Dice::game(Variant variant, std::size_t most_plies) {
  RandomGame game{variant, {variant == Variant::chess960 ? chess960_start(*this) : variants::start_position(variant)}};
  while (game.moves.size() < most_plies) {
    const std::vector<Move> legal = legal_moves(game.rules(), game.positions.back());
    if (legal.empty()) break;
    std::vector<Move> special = legal;
    std::erase_if(special, [](Move move) { return move.kind == MoveKind::ordinary || move.kind == MoveKind::drop; });
    game.moves.push_back(one_of(!special.empty() && below(2) == 0 ? special : legal));
    game.positions.push_back(game.rules().after(game.positions.back(), game.moves.back()));
  }
  return game;
}

RandomGame Dice::game_of_any_variant(std::size_t most_plies) {
  const Variant variant = below(2) == 0 ? Variant::standard : one_of(variants::all);
  return game(variant, below(most_plies + 1));
}

std::string Dice::decorated(const RandomGame& game) { return write(game, false); }

std::string Dice::misspelled(const RandomGame& game) { return write(game, true); }

std::string Dice::write(const RandomGame& game, bool misspell) {
  constexpr std::array gaps{" "sv,    " "sv,  " "sv,  "  "sv,   "\n"sv,
                            "\r\n"sv, "\r"sv, "\t"sv, "\n\n"sv, "\n% escaped 1-0\n"sv};
  constexpr std::array extras{"{plain}"sv,
                              "{ [%clk 0:03:00] }"sv,
                              "{two\n\nparagraphs (1. e4; 1-0)}"sv,
                              "; to the end { of the line\n"sv,
                              "$14"sv,
                              "{}"sv,
                              "{caf\xE9 and café}"sv,
                              "{quoting 1-0\n\n[Event \"Inner\"]\n}"sv};
  constexpr std::array more_tags{""sv, "[White \"Arvel, T\"] [ECO \"C20\"]\n"sv,
                                 "{above}\n[Zone \"a \\\"b\\\" {c;\"]\n"sv, "[Date \"2021.03.14\"] ; among\n"sv};
  const std::vector<std::string> sans = game.sans();
  std::string text = std::string(one_of(more_tags)) + game.tags();
  for (std::size_t ply = 0; ply < sans.size(); ++ply) {
    const Position& before = game.positions[ply];
    if (below(3) != 0)
      text +=
          std::to_string(before.fullmove_number).append(one_of(std::array{"."sv, ". "sv, "... "sv, " "sv, " . "sv}));
    text += misspell && below(3) == 0 ? misspell_move(*this, game, ply) : sans[ply];
    if (below(10) == 0) text += one_of(std::array{"!"sv, "?!"sv, "??"sv});
    if (below(5) == 0) text.append(one_of(gaps)).append(one_of(extras));
    const auto other_move = [&] {
      return to_string(to_san(game.rules(), before, one_of(legal_moves(game.rules(), before))));
    };
    if (below(10) == 0) {
      text.append(" (").append(below(3) == 0 ? one_of(extras) : "").append(" ").append(other_move());
      if (below(3) == 0) text += " (" + other_move() + ")";
      text.append(below(3) == 0 ? one_of(extras) : "").append(")");
    }
    text += one_of(gaps);
  }
  return text + "*\n\n";
}

}  // namespace pgnlint::tests
