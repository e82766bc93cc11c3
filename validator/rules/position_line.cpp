#include "rules/position_line.hpp"

#include <charconv>

#include "reader/read_move.hpp"
#include "reader/read_result.hpp"
#include "rules/judge_move.hpp"
#include "rules/setup.hpp"
#include "text/phrase.hpp"

namespace pgnlint::lint {
namespace {

using reader::EpdOperation;
using text::backticked;
using text::phrase;

constexpr Rule unreadable_epd{
    .name = "unreadable-epd",
    .severity = Severity::error,
    .group = "positions",
    .summary = "An operation of an EPD line cannot be read.",
    .why =
        "An operation is a name, its operands and a semicolon. `bm`, `am`, `pm`, `sm` and `pv` take moves, and `hmvc` "
        "and `fmvn` a number (PGN standard 16.2).",
    .wrong = "4k3/8/8/8/8/8/4P3/4K3 w - - bm best;",
    .right = "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4;",
    .example_file = "positions.epd",
};
constexpr Rule missing_semicolon{
    .name = "missing-semicolon",
    .group = "positions",
    .summary = "The last operation of an EPD line has no semicolon.",
    .why = "Every operation ends with one (PGN standard 16.2.4.1).",
    .wrong = "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4",
    .right = "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4;",
    .example_file = "positions.epd",
};

void read_counter(Game& game, const EpdOperation& operation, std::uint32_t& counter, Reporter& reporter) {
  const std::string_view digits = operation.operands.size() == 1 ? game.text_of(operation.operands[0]) : "";
  if (digits.empty() || digits.size() > 8 || digits.find_first_not_of("0123456789") != std::string_view::npos) {
    reporter.add(unreadable_epd, operation.opcode,
                 phrase("{} takes one whole number", backticked(game.text_of(operation.opcode))));
    return;
  }
  std::from_chars(digits.data(), digits.data() + digits.size(), counter);
}

void check_moves(const Game& game, const EpdOperation& operation, bool in_sequence, Reporter& reporter) {
  chess::Position position = *game.start;
  std::uint32_t plies = 0;
  for (const Span operand : operation.operands) {
    const MoveSite site{game, position, without_annotation(game.section.text, operand), plies};
    const auto written = reader::read_move(site.text(), site.language());
    const Reading reading = written ? interpret(site.rules(), position, *written, site.language()) : Reading{};
    if (reading.move) {
      const chess::Position after = play_and_judge(site, reading, reporter);
      if (!in_sequence) continue;
      position = after;
      ++plies;
      continue;
    }
    if (written) {
      report_failed_move(site, reading, reporter);
    } else {
      reporter.add(unreadable_epd, operand, phrase("cannot read {} as a move", site.quoted()))
          .note("a semicolon must end the moves before the next operation");
    }
    if (in_sequence || !written) return;
  }
}

}  // namespace

RuleList position_line_rules() {
  static constexpr std::array list{&unreadable_epd, &missing_semicolon};
  return list;
}

bool holds_position(std::string_view line) {
  line = trim(line);
  return !line.empty() && line != "\x1A" && !line.starts_with('#') && !line.starts_with('%') &&
         !line.starts_with(';') && !line.starts_with("//");
}

void check_position_line(Game& game, const Settings& settings, Reporter& reporter) {
  const std::string_view text = trim_end(game.section.text);
  const reader::PositionLine line = reader::read_position_line(text);
  const bool is_epd =
      settings.format == Format::epd || (!line.operations.empty() && text.find(';') != std::string_view::npos);
  const Span fen = is_epd ? line.fen : Span::of(trim(text.substr(0, text.find(';'))), text);
  set_up_from_fen(game, fen, settings.variant, is_epd ? FenKind::epd : FenKind::alone, reporter);
  if (!game.start) return;
  for (const EpdOperation& operation : is_epd ? std::span(line.operations) : std::span<const EpdOperation>()) {
    const std::string_view opcode = game.text_of(operation.opcode);
    if (opcode == "hmvc") read_counter(game, operation, game.start->halfmove_clock, reporter);
    if (opcode == "fmvn") read_counter(game, operation, game.start->fullmove_number, reporter);
    if (opcode == "bm" || opcode == "am" || opcode == "pm" || opcode == "sm" || opcode == "pv")
      check_moves(game, operation, opcode == "pv", reporter);
    if (opcode == "c9" && !operation.operands.empty()) {
      const std::string_view operand = game.text_of(operation.operands[0]);
      game.result = reader::read_result(operand.substr(1, operand.size() - 2)).value_or(WrittenResult{}).result;
    }
  }
  game.start->fullmove_number = std::max(game.start->fullmove_number, 1U);
  game.end = *game.start;
  if (is_epd && line.unreadable) {
    reporter.add(unreadable_epd, *line.unreadable,
                 phrase("cannot read {} as an operation", backticked(game.text_of(*line.unreadable))));
  } else if (is_epd && line.lacks_last_semicolon) {
    const Span operation = Span::between(line.operations.back().opcode.offset, text.size());
    reporter
        .add(missing_semicolon, operation,
             phrase("{} needs a semicolon at its end", backticked(game.text_of(operation))))
        .fix({operation.end(), 0}, ";");
  }
}

}  // namespace pgnlint::lint
