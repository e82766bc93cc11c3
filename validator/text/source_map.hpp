#pragma once

#include <algorithm>
#include <vector>

namespace pgnlint::text {

/// Where the bytes of a text that was lifted out of a host file stand in that file.
class SourceMap {
 public:
  void clear() { stretches_.clear(); }
  /// From `offset` on, the lifted text is the host's from `host_begin` to `host_end`. Call it in their order.
  void add(std::size_t offset, std::size_t host_begin, std::size_t host_end) {
    stretches_.push_back({offset, host_begin});
    host_end_ = host_end;
  }

  /// An offset between two stretches belongs to the later one, and one past the last to its end.
  std::size_t in_host(std::size_t offset) const {
    const auto after = std::partition_point(stretches_.begin(), stretches_.end(),
                                            [&](const Stretch& each) { return each.offset <= offset; });
    return std::min(after[-1].host_offset + (offset - after[-1].offset), host_end_);
  }

 private:
  struct Stretch {
    std::size_t offset;
    std::size_t host_offset;
  };

  std::vector<Stretch> stretches_;
  std::size_t host_end_ = 0;
};

}  // namespace pgnlint::text
