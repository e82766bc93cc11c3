#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "findings/fault.hpp"
#include "findings/rule_set.hpp"
#include "reader/section.hpp"

namespace pgnlint::findings {

using FaultSink = std::function<void(const Fault&)>;
/// The rules that a section's comments disable. Only a section with a fault is asked.
using FindSuppressed = std::vector<const Rule*> (*)(const reader::Section&);

/// Takes the faults of one section as the checks find them, and hands them on in file order.
///
/// Most are found in that order. When there are too many of those to hold, it keeps only the ones that came late,
/// and asks for the checks to run again, which then stream.
class Reporter {
 public:
  Reporter(const reader::Section& section, const RuleSet& rules, FindSuppressed find_suppressed, const FaultSink& sink)
      : section_(section), rules_(rules), find_suppressed_(find_suppressed), sink_(sink) {}

  const RuleSet& rules() const { return rules_; }

  /// Whether the rule is on, and no comment in the game disables it.
  bool wants(const Rule& rule);
  /// The reference holds until the next call. An error that is not wanted still counts.
  Fault& add(const Rule& rule, Span span, std::string message);

  bool has_error() const { return first_error_ != nullptr; }
  /// In file order.
  const Rule* first_error() const { return first_error_; }
  std::uint64_t warnings() const { return warnings_; }

  /// Runs `checks`, twice if need be.
  template <typename Checks>
  void run(Checks checks) {
    checks();
    if (overflowed_) {
      start_streaming();
      checks();
    }
    if (!in_order_.empty() || !late_.empty()) flush();
  }

 private:
  void start_streaming();
  void sort_late();
  void hand_on(Fault& fault);
  void hand_on_in_order();
  void flush();

  const reader::Section& section_;
  const RuleSet& rules_;
  FindSuppressed find_suppressed_;
  const FaultSink& sink_;
  std::optional<std::vector<const Rule*>> suppressed_;
  std::vector<Fault> in_order_;
  std::vector<Fault> late_;
  std::vector<Fault> discarded_;
  std::size_t handed_on_ = 0;
  std::size_t late_handed_on_ = 0;
  std::uint32_t furthest_ = 0;
  std::uint64_t warnings_ = 0;
  const Rule* first_error_ = nullptr;
  std::uint32_t first_error_offset_ = 0;
  bool overflowed_ = false;
  bool streaming_ = false;
};

}  // namespace pgnlint::findings
