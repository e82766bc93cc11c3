#include "arrow/chosen_line.hpp"

#include "select/position_choice.hpp"

namespace pgnlint::arrow {

ChosenLine::Fill ChosenLine::fill_for(const fields::Field& field) {
  if (field.name == "ply") return &ChosenLine::fill_ply;
  if (field.name == "san") return &ChosenLine::fill_san;
  if (field.name == "uci") return &ChosenLine::fill_uci;
  if (field.name == "fen") return &ChosenLine::fill_fen;
  if (field.name == "board") return &ChosenLine::fill_board;
  if (field.name == "board_before") return &ChosenLine::fill_board_before;
  return field.name == "fen_before" ? &ChosenLine::fill_fen_before : nullptr;
}

bool ChosenLine::choose(const table::TablePlan& plan, fields::GameCells& cells) {
  const lint::JudgedGame& game = cells.game();
  constexpr std::uint32_t most_plies = 2000;
  if ((plan.positions.with_variations && game.section.has_variations) || game.main_line_plies > most_plies)
    return false;
  game_ = &game;
  style_ = plan.style;
  select::PositionChoice choice(plan.positions, cells);
  has_start_ = choice.takes_start();
  plies_.resize(most_plies);
  numbers_.resize(game.main_line_plies);
  Played* const plies = plies_.data();
  std::uint32_t* chosen = numbers_.data();
  const std::uint32_t last_ply = std::min(choice.last_ply(), game.main_line_plies);
  for (const game::Ply ply : game.plies) {
    if (ply.depth != 0) continue;
    if (ply.number > last_ply) break;
    if (ply.move.kind == chess::MoveKind::null) return false;
    plies[ply.number - 1] = {ply.move, game.span_of(ply)};
    if (choice.takes(ply)) *chosen++ = ply.number;
  }
  numbers_.resize(static_cast<std::size_t>(chosen - numbers_.data()));
  return true;
}

void ChosenLine::fill_ply(TypedColumn& column) const {
  if (has_start_) column.append(std::int64_t{0});
  column.append_numbers(numbers_);
}

void ChosenLine::fill_san(TypedColumn& column) const {
  if (has_start_) column.append({});
  if (!game_->is_spelled_right) {
    auto next = numbers_.begin();
    return for_each_san(*game_, false, [&](const game::Ply& ply, std::string_view san) {
      if (next == numbers_.end() || *next != ply.number) return;
      column.append(fields::SafeText{san});
      ++next;
    });
  }
  const std::string_view text = game_->section.text;
  column.append_texts(numbers_, fields::PositionCells::max_move_bytes,
                      [text, plies = plies_.data()](auto number, char* out) {
                        return fields::PositionCells::copy_move(out, text, plies[number - 1].span);
                      });
}

void ChosenLine::fill_uci(TypedColumn& column) const {
  if (has_start_) column.append({});
  column.append_texts(numbers_, fields::PositionCells::max_move_bytes,
                      [plies = plies_.data(), chess960 = game_->start->chess960](auto number, char* out) {
                        return write_uci(out, plies[number - 1].move, chess960);
                      });
}

void ChosenLine::fill_fen(TypedColumn& column) const {
  if (has_start_) {
    column.append_texts(std::array{0U}, chess::max_fen_bytes, [&](auto /*number*/, char* out) {
      return write_fen(out, *game_->rules, *game_->start, style_);
    });
  }
  append_fens(column, 0);
}

void ChosenLine::fill_fen_before(TypedColumn& column) const {
  if (has_start_) column.append({});
  append_fens(column, 1);
}

void ChosenLine::append_fens(TypedColumn& column, std::uint32_t plies_earlier) const {
  game::FenWalker walker(*game_);
  const Played* next = plies_.data();
  column.append_texts(numbers_, chess::max_fen_bytes, [&, plies = plies_.data()](auto number, char* out) {
    for (; next < plies + (number - plies_earlier); ++next) walker.play(next->move);
    return write_fen(out, *game_->rules, walker.position(), style_);
  });
}

void ChosenLine::fill_board(TypedColumn& column) const {
  if (has_start_) column.append(fields::Squares{&game_->start->board});
  append_boards(column, 0);
}

void ChosenLine::fill_board_before(TypedColumn& column) const {
  if (has_start_) column.append({});
  append_boards(column, 1);
}

void ChosenLine::append_boards(TypedColumn& column, std::uint32_t plies_earlier) const {
  game::FenWalker walker(*game_);
  const Played* next = plies_.data();
  for (const std::uint32_t number : numbers_) {
    for (; next < plies_.data() + (number - plies_earlier); ++next) walker.play(next->move);
    column.append_board(walker.position().board);
  }
}

}  // namespace pgnlint::arrow
