#include "pgnlint/position.hpp"

#include "api/internals.hpp"
#include "chess/legal_moves.hpp"
#include "chess/placement_writer.hpp"
#include "chess/polyglot.hpp"
#include "game/analysis.hpp"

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

std::optional<lint::JudgedMove> judge_public_move(const Position& before, std::string_view move,
                                                  std::vector<Finding>& findings) {
  return judge_move(Internals::of(before), move, {}, collect(move, findings));
}

Position::Position(std::shared_ptr<const State> state) : state_(std::move(state)) {}

Position Position::start(Variant variant) { return Internals::position(lint::SinglePosition::start(variant)); }

Checked<Position> Position::from_fen(std::string_view fen, std::optional<Variant> variant) {
  Checked<Position> checked;
  const lint::JudgedFen read = lint::judge_fen(fen, {.replay = {.variant = variant}}, collect(fen, checked.findings));
  if (read.is_playable) checked.value = Internals::position(*read.position);
  return checked;
}

Checked<Position> Position::from_board(const Board& board, std::string_view other_fields,
                                       std::optional<Variant> variant) {
  return from_fen(placement_of(board).append(" ").append(other_fields), variant);
}

std::string Position::fen() const { return state_->fen(); }
std::string Position::epd() const { return state_->fen({chess::EnPassantStyle::legal, {}, false}); }
std::uint64_t Position::zobrist() const { return polyglot_hash(state_->position); }

Board Position::board() const { return matrix_of(state_->position.board); }

Color Position::to_move() const { return state_->position.turn; }

Variant Position::variant() const { return state_->variant; }

bool Position::is_check() const { return state_->position.in_check; }

std::optional<GameEnd> Position::ending() const { return game::ending_in(state_->rules(), state_->position); }

bool Position::operator==(const Position& other) const { return variant() == other.variant() && fen() == other.fen(); }

std::size_t Position::hash() const { return std::hash<std::string>()(fen()); }

std::vector<MoveAnalysis> Position::legal_moves() const {
  std::vector<MoveAnalysis> moves;
  for (const chess::Move move : chess::legal_moves(state_->rules(), state_->position)) {
    moves.push_back(game::analyze(state_->rules(), state_->position, move));
  }
  return moves;
}

Checked<MoveAnalysis> Position::analyze(std::string_view move) const {
  Checked<MoveAnalysis> checked;
  if (const auto legal = judge_public_move(*this, move, checked.findings)) checked.value = legal->analysis;
  return checked;
}

Checked<Position> Position::play(std::string_view move) const {
  Checked<Position> checked;
  if (const auto legal = judge_public_move(*this, move, checked.findings))
    checked.value = Internals::position(legal->after);
  return checked;
}

}  // namespace pgnlint
