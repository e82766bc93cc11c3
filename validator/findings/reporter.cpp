#include "findings/reporter.hpp"

#include <algorithm>

namespace pgnlint::findings {
namespace {

constexpr std::size_t most_faults_held = 2048;
// To find the line of a related place takes as long as it is far away, which a huge game must not pay for each fault.
constexpr std::size_t most_faults_with_related = 100;

}  // namespace

bool Reporter::wants(const Rule& rule) {
  if (!rules_.has(rule)) return false;
  if (!suppressed_) suppressed_ = find_suppressed_(section_);
  return std::find(suppressed_->begin(), suppressed_->end(), &rule) == suppressed_->end();
}

Fault& Reporter::add(const Rule& rule, Span span, std::string message) {
  if (rule.severity == Severity::error && (!has_error() || span.offset < first_error_offset_)) {
    first_error_ = &rule;
    first_error_offset_ = span.offset;
  }
  std::vector<Fault>* place = &discarded_;
  discarded_.clear();
  if (wants(rule)) {
    if (rule.severity == Severity::warning) ++warnings_;
    if (span.offset >= furthest_) {
      furthest_ = span.offset;
      if (streaming_) hand_on_in_order();
      overflowed_ = overflowed_ || in_order_.size() == most_faults_held;
      if (!overflowed_) place = &in_order_;
    } else if (!streaming_) {
      place = &late_;
    }
  }
  return place->emplace_back(Fault{.rule = &rule, .span = span, .message = std::move(message)});
}

void Reporter::sort_late() {
  std::stable_sort(late_.begin(), late_.end(),
                   [](const Fault& a, const Fault& b) { return a.span.offset < b.span.offset; });
}

void Reporter::start_streaming() {
  sort_late();
  in_order_.clear();
  furthest_ = 0;
  warnings_ = 0;
  first_error_ = nullptr;
  overflowed_ = false;
  streaming_ = true;
}

void Reporter::hand_on(Fault& fault) {
  if (++handed_on_ > most_faults_with_related) fault.related.clear();
  sink_(fault);
}

void Reporter::hand_on_in_order() {
  for (Fault& fault : in_order_) {
    while (late_handed_on_ < late_.size() && late_[late_handed_on_].span.offset < fault.span.offset) {
      hand_on(late_[late_handed_on_++]);
    }
    hand_on(fault);
  }
  in_order_.clear();
}

void Reporter::flush() {
  if (!streaming_) sort_late();
  hand_on_in_order();
  while (late_handed_on_ < late_.size()) hand_on(late_[late_handed_on_++]);
}

}  // namespace pgnlint::findings
