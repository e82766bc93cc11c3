#pragma once

#include "lint/single_position.hpp"
#include "pgnlint/move_analysis.hpp"
#include "text/buffer.hpp"

namespace pgnlint::table {

struct AnalyzedMove {
  MoveAnalysis analysis;
  std::vector<std::string> notes;
};

/// What `board` shows: the moves that were played, and the position after them.
struct BoardPicture {
  lint::SinglePosition shown{};
  chess::FenStyle style{};
  std::vector<AnalyzedMove> moves{};
};

void write_grid(text::Buffer& out, const chess::Board& board, Color point_of_view);
void write_board_text(text::Buffer& out, const BoardPicture& picture, Color point_of_view);
void write_board_json(text::Buffer& out, const BoardPicture& picture);

}  // namespace pgnlint::table
