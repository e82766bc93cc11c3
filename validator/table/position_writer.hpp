#pragma once

#include <functional>
#include <limits>

#include "lint/linter.hpp"
#include "table/row_writer.hpp"
#include "text/locator.hpp"

namespace pgnlint::table {

using chess::FenStyle;

/// Which positions to write, and how.
struct PositionPlan {
  enum class Form : std::uint8_t { fen, epd, epd_with_result, csv, jsonl };

  Form form = Form::fen;
  std::vector<Column> columns{};  // For the last two forms.
  FenStyle style{};
  std::uint32_t first_ply = 0;
  std::uint32_t last_ply = std::numeric_limits<std::uint32_t>::max();
  bool final_only = false;
  bool with_variations = false;
  bool unique = false;
  bool partial = false;        // Those of an invalid game too, up to its first error.
  bool warnings_fail = false;  // A game with a warning is left out.

  bool has_columns() const { return form == Form::csv || form == Form::jsonl; }
};

/// Turns games into rows of positions.
class PositionWriter {
 public:
  /// Where a game stands.
  struct Source {
    std::string_view file;
    text::Locator& locator;  // In the text of the game's passage.
  };
  /// One game may give more rows than fit in memory, so `hand_on` must empty them when they are full.
  struct Target {
    Rows& rows;
    std::size_t full_bytes;
    const std::function<void()>& hand_on;
  };

  /// The plan must outlive the writer.
  explicit PositionWriter(const PositionPlan& plan);

  /// Feed it the faults of a section, and then the section.
  void take_fault(const findings::Fault& fault);
  void write(const lint::JudgedGame& game, const Source& source, const Target& target);

 private:
  struct Note {
    std::uint32_t offset;
    std::string message;
  };
  class GameWriter;

  const PositionPlan& plan_;
  RowWriter row_writer_;
  bool needs_notes_;
  bool needs_lines_;
  std::vector<Note> notes_;
};

}  // namespace pgnlint::table
