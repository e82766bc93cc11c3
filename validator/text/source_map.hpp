#pragma once

#include <algorithm>
#include <vector>

#include "text/edits.hpp"

namespace pgnlint::text {

/// Where the bytes of a text stand in the one that it was made from, by edits or by lifting it out.
class SourceMap {
 public:
  /// What an edit has written stands where the edit starts.
  static SourceMap of(const Edits& edits) {
    SourceMap map;
    map.add(0, 0, SIZE_MAX);
    for (const TextEdit& edit : edits) {
      const std::size_t offset = map.stretches_.back().offset + (edit.span.offset - map.stretches_.back().source_begin);
      map.add(offset, edit.span.offset, edit.span.offset);
      map.add(offset + edit.text.size(), edit.span.end(), SIZE_MAX);
    }
    return map;
  }

  void clear() { stretches_.clear(); }
  /// From `offset` on, the text is the source's from `begin` to `end`. Call it in their order.
  void add(std::size_t offset, std::size_t begin, std::size_t end) { stretches_.push_back({offset, begin, end}); }

  /// An offset between two stretches belongs to the later one, and one past the last to its end.
  std::size_t in_source(std::size_t offset) const {
    const auto after = std::partition_point(stretches_.begin(), stretches_.end(),
                                            [&](const Stretch& each) { return each.offset <= offset; });
    return std::min(after[-1].source_begin + (offset - after[-1].offset), after[-1].source_end);
  }

 private:
  struct Stretch {
    std::size_t offset;
    std::size_t source_begin;
    std::size_t source_end;
  };

  std::vector<Stretch> stretches_;
};

}  // namespace pgnlint::text
