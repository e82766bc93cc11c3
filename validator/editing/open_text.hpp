#pragma once

#include "editing/characters.hpp"
#include "editing/inspect_task.hpp"
#include "jobs/repair_task.hpp"
#include "pipeline/documents.hpp"
#include "table/table_plan.hpp"

namespace pgnlint::editing {

inline constexpr std::size_t most_mended_games = 1000;

/// What a command would change in a text, and what it would say of that.
struct Revision {
  std::vector<Edit> edits{};  // In order, and apart.
  std::uint64_t games = 0;
  jobs::RewriteCounts counts{};
  std::vector<std::string> troubles{};
  std::vector<jobs::Rewritten::PlacedRemark> remarks{};
  std::vector<jobs::Rewritten::Mended> mended{};  // At most `most_mended_games`.
};

struct TableCounts {
  std::uint64_t rows = 0;
  std::uint64_t games = 0;
  std::uint64_t games_left_out = 0;
};

/// A text that an editor holds, read as the commands would read it from its file. Its functions throw `Failure`, after
/// they have handed on what came before the cause.
class OpenText {
 public:
  using Kind = input::HeldText::Kind;
  using ReportSink = std::function<void(const findings::Report&)>;
  using TextSink = std::function<void(std::string_view)>;

  /// The name tells its format, and the path its settings. The bytes must outlive it.
  OpenText(std::string name, input::Path path, std::string_view bytes, Kind kind, const config::Policy& policy);

  /// Whether it may be formatted and repaired.
  bool is_plain_pgn() const { return format() == "pgn"; }
  /// The extension that stands for how it is read: `pgn`, `fen`, `epd`, or `md` for games among other text.
  std::string_view format() const;
  Characters characters() const { return characters_of(inputs_.front()); }

  /// Lints the whole text. On the way it answers the inquiry, a part of the text at a time.
  void judge(findings::ReportDetail detail, const ReportSink& take, const Inquiry& inquiry = {},
             const std::function<void(const Inspection&)>& take_answer = {}) const;
  /// For one game, it reads only that part of the text.
  Inspection inspect(const Inquiry& inquiry) const;

  // These need characters, not the bytes of a file.
  Revision safe_fixes() const;
  Revision formatting() const;
  Revision repair() const;

  TableCounts write_table(const table::TableQuery& query, const TextSink& write) const;

 private:
  std::string_view bytes() const { return inputs_.front().held->texts.front(); }
  template <typename Task, typename Take>
  std::uint64_t run(const pipeline::LintJob<Task>& job, const pipeline::ReadingPlan& plan, Take take) const;
  template <typename Task>
  Revision revise(Task task, bool starts_lines) const;

  std::vector<input::Input> inputs_;  // One.
};

}  // namespace pgnlint::editing
