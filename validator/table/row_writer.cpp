#include "table/row_writer.hpp"

#include "game/analysis.hpp"
#include "game/annotations.hpp"
#include "game/clocks.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::table {
namespace {

// In the order of `Field`.
constexpr std::array<std::string_view, 14> field_names{"file",  "game",       "line",      "ply",     "result",
                                                       "fen",   "fen_before", "variation", "comment", "nags",
                                                       "clock", "eval_cp",    "eval_mate", "notes"};

Column column_named(const std::string& name) {
  if (!name.empty() && is_capital(name.front())) return {name, Field::tag};
  std::vector<std::string_view> known(field_names.begin(), field_names.end());
  if (const auto found = std::find(known.begin(), known.end(), name); found != known.end())
    return {name, static_cast<Field>(found - known.begin())};
  for (const MoveField& field : move_fields()) {
    if (field.name == name) return {name, Field::of_move, &field};
    known.push_back(field.name);
  }
  known.insert(known.end(), game::tag_spellings.begin(), game::tag_spellings.end());
  throw text::Failure(
      text::phrase("unknown field {}: did you mean `{}`?", text::backticked(name), text::nearest(name, known)));
}

template <typename List>
Value unless_empty(const List& list) {
  return list.empty() ? Value() : Value(list);
}

/// Works out each part of a row when a column first asks for it.
class Cells {
 public:
  Cells(const Row& row, chess::FenStyle style, game::ScoreHabits score_habits)
      : row_(row), step_(row.step), style_(style), score_habits_(score_habits) {}

  Value value_of(const Column& column) {
    switch (column.field) {
      case Field::file:
        return row_.file;
      case Field::line:
        return number_value(row_.line);
      case Field::ply:
        return number_value(step_ != nullptr ? step_->ply.number : 0);
      case Field::result:
        return to_string(row_.game.result);
      case Field::fen:
        return fen_of(step_ != nullptr ? step_->after : *row_.game.start);
      case Field::variation:
        return number_value(step_ != nullptr ? step_->variation : 0);
      case Field::comment:
        return annotations().comment ? Value(std::string_view(*annotations().comment)) : Value();
      case Field::nags:
        return unless_empty(annotations().nags);
      default:
        return step_ != nullptr ? move_value_of(column) : Value();
    }
  }

 private:
  Value move_value_of(const Column& column) {
    if (column.field == Field::fen_before) return fen_of(step_->before);
    if (column.field == Field::notes) return unless_empty(row_.notes);
    if (column.field == Field::of_move) {
      if (!analysis_)
        analysis_ = game::analyze(*row_.game.rules, step_->before, step_->ply.move, step_->after, style_.castling);
      return column.move_field->of(*analysis_);
    }
    const std::optional<std::string>& comment = annotations().comment;
    if (!comment) return {};
    if (column.field == Field::clock) {
      const auto seconds = game::clock_seconds(*comment);
      return seconds ? Value(Literal{*seconds}) : Value();
    }
    const game::Evaluation evaluation = game::evaluation_in(*comment, step_->before.turn, score_habits_);
    const auto& score = column.field == Field::eval_cp ? evaluation.centipawns : evaluation.moves_to_mate;
    return score ? number_value(*score) : Value();
  }

  std::string_view fen_of(const chess::Position& position) {
    return {fen_.data(), write_fen(fen_.data(), *row_.game.rules, position, style_)};
  }

  const game::Annotations& annotations() {
    if (!annotations_) annotations_ = annotations_after(row_.game, step_ != nullptr ? &step_->ply : nullptr);
    return *annotations_;
  }

  const Row& row_;
  const game::Step* step_;
  chess::FenStyle style_;
  game::ScoreHabits score_habits_;
  std::optional<MoveAnalysis> analysis_;
  std::optional<game::Annotations> annotations_;
  std::array<char, chess::max_fen_bytes> fen_;
};

}  // namespace

std::vector<Column> columns_named(const std::vector<std::string>& names) {
  std::vector<Column> columns(names.size());
  std::transform(names.begin(), names.end(), columns.begin(), column_named);
  return columns;
}

std::string csv_header(const std::vector<Column>& columns) {
  text::Buffer header;
  for (const Column& column : columns) {
    text::append_csv_text(header, column.name);
    header += &column == &columns.back() ? '\n' : ',';
  }
  return std::string(header.view());
}

bool RowWriter::needs(Field field) const {
  return std::any_of(columns_.begin(), columns_.end(), [&](const Column& column) { return column.field == field; });
}

void RowWriter::begin_game(const game::Game& game) {
  if (needs(Field::eval_cp) || needs(Field::eval_mate)) score_habits_ = game::score_habits_of(game.section);
  tag_values_.assign(columns_.size(), std::nullopt);
  if (!needs(Field::tag)) return;
  for (const Tag& tag : game.section.tags) {
    const std::string name = base::tag_name(tag, game.section.text);
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (columns_[i].field == Field::tag && same_ignoring_case(columns_[i].name, name))
        tag_values_[i] = tag_value(tag, game.section.text);
    }
  }
}

void RowWriter::write(const Row& row, Rows& rows) {
  text::Buffer& out = rows.text;
  const std::size_t start = out.size();
  Cells cells(row, style_, score_habits_);
  text::JsonWriter json(out);
  if (as_json_) json.open('{');
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    const Column& column = columns_[i];
    const Value value = column.field == Field::game  ? Value(Literal{})
                        : column.field != Field::tag ? cells.value_of(column)
                        : tag_values_[i]             ? Value(std::string_view(*tag_values_[i]))
                                                     : Value();
    if (as_json_) {
      write_json(json.key(column.name), value);
    } else {
      if (i > 0) out += ',';
      write_csv(out, value);
    }
    if (column.field == Field::game) rows.game_numbers.push_back({out.size(), row.game_number});
  }
  // CSV readers skip an empty line, which would lose the row.
  if (out.size() == start && columns_.front().field != Field::game) out += "\"\"";
  out += as_json_ ? "}\n" : "\n";
}

}  // namespace pgnlint::table
