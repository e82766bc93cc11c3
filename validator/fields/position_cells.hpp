#pragma once

#include <cstring>

#include "annotations/clocks.hpp"
#include "annotations/scores.hpp"
#include "chess/polyglot.hpp"
#include "fields/game_cells.hpp"
#include "game/events.hpp"
#include "game/repetitions.hpp"
#include "pgnlint/move_analysis.hpp"

namespace pgnlint::fields {

/// Works out what a row can say of a position, when a column asks. A value holds until the next is asked.
class PositionCells {
 public:
  static constexpr std::size_t max_spelled_bytes = chess::max_fen_bytes;
  static constexpr std::size_t max_move_bytes = 8;

  /// For a move that is spelled right. `out` must have `max_move_bytes` of room.
  static char* copy_move(char* out, std::string_view text, Span span) {
    if (span.offset + max_move_bytes > text.size()) [[unlikely]]
      return std::copy_n(&text[span.offset], span.length, out);
    std::memcpy(out, text.data() + span.offset, max_move_bytes);  // A fixed size needs no branch.
    return out + span.length;
  }

  /// The game must have a start position.
  explicit PositionCells(GameCells& game_cells) : game_cells_(game_cells), game_(game_cells.game()) {}

  /// Null for the start position.
  void move_to(const game::Step* step) {
    step_ = step;
    has_annotations_ = has_effects_ = false;
  }
  bool follows_move() const { return step_ != nullptr; }
  bool follows_real_move() const { return follows_move() && step_->ply.move.kind != chess::MoveKind::null; }

  GameCells& of_game() { return game_cells_; }
  Value line() const;
  Value ply() const { return std::int64_t{follows_move() ? step_->ply.number : 0}; }
  Value variation() const { return std::int64_t{follows_move() ? step_->variation : 0}; }
  Value node() const { return std::int64_t{follows_move() ? step_->ply.node() : 0}; }
  Value depth() const { return follows_move() ? std::int64_t{step_->ply.depth} : 0; }
  Value fen() { return game_cells_.fen_of(position()); }
  Value epd() { return game_cells_.epd_of(position()); }
  Value zobrist() const { return Hash{polyglot_hash(position())}; }
  Value board() const { return Squares{&position().board}; }
  Value material();
  Value piece_count() const { return std::int64_t{position().board.occupied().count()}; }
  Value halfmove_clock() const { return std::int64_t{position().halfmove_clock}; }
  Value repetitions();
  Value to_move() const { return letter_for(position().turn); }
  Value legal_moves() { return legal_moves_in(position()); }
  Value comment();
  Value comment_text();
  Value operations();
  Value nags();
  annotations::Evaluation evaluation();

  // These need a move.
  Value parent() const { return std::int64_t{step_->parent}; }
  Value move_number();
  Value mover() const { return letter_for(step_->before.turn); }
  Value mover_elo() const { return rating_of(step_->before.turn); }
  Value opponent_elo() const { return rating_of(step_->after.turn); }
  Value mover_score() const { return game_cells_.score(step_->before.turn); }
  Value comment_before();
  Value fen_before() { return game_cells_.fen_of(step_->before); }
  Value epd_before() { return game_cells_.epd_of(step_->before); }
  Value zobrist_before() const { return Hash{polyglot_hash(step_->before)}; }
  Value board_before() const { return Squares{&step_->before.board}; }
  Value legal_moves_before() { return legal_moves_in(step_->before); }
  Value san() { return SafeText{{word_.data(), spell_san(word_.data())}}; }
  Value uci() { return SafeText{{word_.data(), spell_uci(word_.data())}}; }
  Value notes();
  std::optional<text::Decimal> clock();
  const MoveAnalysis& effects();

  // The most wanted cells of a move, written straight into the row.
  char* spell_ply(char* out) const;
  char* spell_fen(char* out) const { return write_fen(out, *game_.rules, step_->after, game_cells_.style()); }
  char* spell_fen_before(char* out) const { return write_fen(out, *game_.rules, step_->before, game_cells_.style()); }
  char* spell_san(char* out) const;
  char* spell_uci(char* out) const { return write_uci(out, step_->ply.move, step_->before.chess960); }

 private:
  /// The messages of the findings about the game's moves, in file order.
  struct MoveFindings {
    std::vector<std::uint32_t> offsets{};
    std::vector<std::string> messages{};
  };

  const chess::Position& position() const { return follows_move() ? step_->after : *game_.start; }
  static Value letter_for(Color side) { return SafeText{side == Color::white ? "w" : "b"}; }
  Value rating_of(Color side) const {
    return game_cells_.rating(side == Color::white ? game::TagName::white_elo : game::TagName::black_elo);
  }
  Value legal_moves_in(const chess::Position& position);
  const game::MoveNotes& annotations();

  GameCells& game_cells_;
  const lint::JudgedGame& game_;
  const game::Step* step_ = nullptr;
  annotations::ClockReader clocks_{game_.section, game_.tags.raw_value(game::TagName::time_control),
                                   game_.start->fullmove_number};
  std::optional<annotations::ScoreHabits> score_habits_;
  bool has_annotations_ = false;
  bool has_effects_ = false;
  game::MoveNotes annotations_;
  MoveAnalysis effects_;
  std::optional<MoveFindings> findings_;
  std::vector<std::int64_t> move_numbers_;
  std::vector<game::Repetition> repetitions_;
  std::array<char, max_move_bytes> word_{};
  std::vector<std::uint64_t> sort_keys_;
  std::string text_;
};

}  // namespace pgnlint::fields
