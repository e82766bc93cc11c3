#include "pgnlint/position.hpp"

#include "chess/legal_moves.hpp"
#include "chess/placement_writer.hpp"
#include "game/analysis.hpp"
#include "lint/single_position.hpp"

namespace pgnlint {
namespace {

findings::FaultSink collect(std::string_view text, std::vector<Finding>& findings) {
  return [text, &findings](const findings::Fault& fault) {
    text::Locator locator(text, 0, {});
    findings.push_back(to_finding(fault, text, 0, locator));
  };
}

std::string placement_of(const Board& board) {
  chess::Board pieces;
  for (const Square square : chess::all_squares) {
    if (const auto piece = board[index_of(square.rank())][index_of(square.file())]) pieces.put(square, *piece);
  }
  std::array<char, chess::max_fen_bytes> buffer{};
  return {buffer.data(), write_placement(buffer.data(), pieces)};
}

Board matrix_of(const chess::Board& board) {
  Board matrix{};
  for (const Square square : board.occupied())
    matrix[index_of(square.rank())][index_of(square.file())] = board.piece_at(square);
  return matrix;
}

}  // namespace

struct Position::State : lint::SinglePosition {
  explicit State(const lint::SinglePosition& single) : lint::SinglePosition(single) {}

  std::optional<lint::JudgedMove> judge(std::string_view move, std::vector<Finding>& findings) const {
    return judge_move(*this, move, {}, collect(move, findings));
  }
};

Position::Position(std::shared_ptr<const State> state) : state_(std::move(state)) {}

Position Position::start(Variant variant) {
  return Position(std::make_shared<State>(lint::SinglePosition::start(variant)));
}

Checked<Position> Position::from_fen(std::string_view fen, std::optional<Variant> variant) {
  Checked<Position> checked;
  const lint::JudgedFen read = lint::judge_fen(fen, {.replay = {.variant = variant}}, collect(fen, checked.findings));
  if (read.is_playable) checked.value = Position(std::make_shared<State>(*read.position));
  return checked;
}

Checked<Position> Position::from_board(const Board& board, std::string_view other_fields,
                                       std::optional<Variant> variant) {
  return from_fen(placement_of(board).append(" ").append(other_fields), variant);
}

std::string Position::fen() const { return state_->fen(); }

Board Position::board() const { return matrix_of(state_->position.board); }

Color Position::to_move() const { return state_->position.turn; }

Variant Position::variant() const { return state_->variant; }

std::vector<MoveAnalysis> Position::legal_moves() const {
  std::vector<MoveAnalysis> moves;
  for (const chess::Move move : chess::legal_moves(state_->rules(), state_->position)) {
    moves.push_back(game::analyze(state_->rules(), state_->position, move));
  }
  return moves;
}

Checked<MoveAnalysis> Position::analyze(std::string_view move) const {
  Checked<MoveAnalysis> checked;
  if (const auto legal = state_->judge(move, checked.findings)) checked.value = legal->analysis;
  return checked;
}

Checked<Position> Position::play(std::string_view move) const {
  Checked<Position> checked;
  if (const auto legal = state_->judge(move, checked.findings))
    checked.value = Position(std::make_shared<State>(legal->after));
  return checked;
}

}  // namespace pgnlint
