#pragma once

#include <memory>
#include <string>

#include "input/file.hpp"

namespace pgnlint::cli::server {

/// Reads a file on a thread of its own, since Windows cannot wait for a pipe only so long.
class Inbox {
 public:
  explicit Inbox(input::File input);

  /// Whether `take` would return at once, now or within that time.
  bool has_input_within(std::chrono::milliseconds patience) const;
  /// Appends what has come. False at the end of the input, and after a failed read.
  bool take(std::string& bytes);

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;  // The thread may outlive us, blocked in a read.
};

}  // namespace pgnlint::cli::server
