#pragma once

#include "editing/game_view.hpp"
#include "pipeline/lint_job.hpp"

namespace pgnlint::editing {

/// What an editor wants to know of a text, beside its findings.
struct Inquiry {
  // Of all games:
  bool wants_outline = false;
  bool wants_starts = false;
  // Of the game at this offset of the text:
  std::optional<std::uint64_t> at{};
  bool wants_hover = false;
  bool wants_tree = false;
  bool wants_suggestions = false;
  std::vector<std::string> rules_to_disable{};
};

struct Inspection {
  /// What there is to say of the game that was asked for.
  struct OfGame {
    std::optional<Hover> hover{};
    std::optional<MoveTree> tree{};
    std::vector<Finding> findings_with_suggestions{};
    std::vector<std::pair<std::string, Fix>> suppressions{};  // By rule.
  };

  std::vector<GameEntry> outline{};
  std::vector<Location> starts{};
  std::optional<OfGame> game{};

  /// It is of one text that is in memory, and so never handed on in parts.
  static std::size_t weight() { return 0; }
  void clear() { *this = {}; }
  void take(Inspection& later);
};

class InspectTask : public pipeline::TaskDefaults {
 public:
  using Product = Inspection;

  explicit InspectTask(Inquiry inquiry) : inquiry_(std::move(inquiry)) {}

  void begin_part(const pipeline::Part& part) { part_ = &part; }
  void take_section(const lint::JudgedGame& game, const pipeline::TaskContext<Inspection>& context);

 private:
  void find_remedies(const lint::JudgedGame& game, Inspection::OfGame& found) const;

  Inquiry inquiry_;
  const pipeline::Part* part_ = nullptr;
};

}  // namespace pgnlint::editing
