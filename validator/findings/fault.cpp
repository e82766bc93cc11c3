#include "findings/fault.hpp"

#include "chess/fen.hpp"
#include "text/unicode.hpp"

namespace pgnlint::findings {

Finding to_finding(const Fault& fault, std::string_view section, std::size_t offset, text::Locator& locator) {
  const auto bytes_of = [&](Span span) {
    return ByteRange{locator.in_file(offset + span.offset), locator.in_file(offset + span.end())};
  };
  Finding finding{.rule = std::string(fault.rule->name),
                  .severity = fault.rule->severity,
                  .start = locator.move_to(offset + fault.span.offset),
                  .end = locator.peek(offset + fault.span.end()),
                  .message = fault.message,
                  .notes = fault.notes,
                  .bytes = bytes_of(fault.span)};
  if (fault.position) finding.fen = chess::to_fen(*fault.rules, *fault.position);
  if (!fault.edits.empty()) {
    Fix& fix = finding.fix.emplace(Fix{.safe = fault.safety == Safety::safe});
    text::Locator onward = locator;
    for (const text::TextEdit& edit : fault.edits) {
      fix.edits.push_back({onward.move_to(offset + edit.span.offset), onward.move_to(offset + edit.span.end()),
                           text::to_utf8(edit.text), bytes_of(edit.span)});
    }
  }
  for (const text::TextEdit& repair : fault.repairs) {
    finding.suggestions.push_back({locator.peek(offset + repair.span.offset), text::to_utf8(repair.span.in(section)),
                                   text::to_utf8(repair.text), bytes_of(repair.span)});
  }
  for (const Pointer& place : fault.related) {
    text::Locator there = locator;
    finding.related.push_back({there.move_to(offset + place.span.offset), there.move_to(offset + place.span.end()),
                               bytes_of(place.span), place.message});
  }
  if (fault.earlier) finding.related.push_back(*fault.earlier);
  return finding;
}

}  // namespace pgnlint::findings
