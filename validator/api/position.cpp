#include "pgnlint/position.hpp"

#include "chess/legal_moves.hpp"
#include "game/analysis.hpp"
#include "lint/single_position.hpp"
#include "variants/variants.hpp"

namespace pgnlint {
namespace {

lint::FaultSink collect(std::string_view text, std::vector<Finding>& findings) {
  return [text, &findings](const lint::Fault& fault) {
    text::Locator locator(text, 0, {});
    findings.push_back(to_finding(fault, text, 0, locator));
  };
}

}  // namespace

struct Position::State {
  Variant variant;
  chess::Position position;

  const chess::Rules& rules() const { return variants::rules_of(variant); }
  std::optional<chess::Move> read(std::string_view move, std::vector<Finding>& findings) const {
    return lint::judge_move(variant, position, move, {}, collect(move, findings));
  }
};

Position::Position(std::shared_ptr<const State> state) : state_(std::move(state)) {}

Position Position::start(Variant variant) {
  return Position(std::make_shared<State>(State{variant, variants::start_position(variant)}));
}

Checked<Position> Position::from_fen(std::string_view fen, std::optional<Variant> variant) {
  Checked<Position> checked;
  const lint::SinglePosition read = lint::judge_fen(fen, {.variant = variant}, collect(fen, checked.findings));
  if (read.is_playable) checked.value = Position(std::make_shared<State>(State{read.variant, *read.position}));
  return checked;
}

Checked<Position> Position::from_board(const Board& board, std::string_view other_fields,
                                       std::optional<Variant> variant) {
  return from_fen(lint::placement_of(board).append(" ").append(other_fields), variant);
}

std::string Position::fen() const { return to_fen(state_->rules(), state_->position); }

Board Position::board() const { return lint::matrix_of(state_->position.board); }

Color Position::to_move() const { return state_->position.turn; }

Variant Position::variant() const { return state_->variant; }

std::vector<MoveAnalysis> Position::legal_moves() const {
  std::vector<MoveAnalysis> moves;
  for (const chess::Move move : chess::legal_moves(state_->rules(), state_->position)) {
    moves.push_back(lint::analyze(state_->rules(), state_->position, move));
  }
  return moves;
}

Checked<MoveAnalysis> Position::analyze(std::string_view move) const {
  Checked<MoveAnalysis> checked;
  if (const auto legal = state_->read(move, checked.findings))
    checked.value = lint::analyze(state_->rules(), state_->position, *legal);
  return checked;
}

Checked<Position> Position::play(std::string_view move) const {
  Checked<Position> checked;
  if (const auto legal = state_->read(move, checked.findings)) {
    checked.value =
        Position(std::make_shared<State>(State{state_->variant, state_->rules().after(state_->position, *legal)}));
  }
  return checked;
}

}  // namespace pgnlint
