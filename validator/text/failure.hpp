#pragma once

#include <stdexcept>
#include <system_error>

#include "base/characters.hpp"

namespace pgnlint::text {

/// Wrong usage, or one file that cannot be read or rewritten. The message is one line for the user.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws the system's words for a value of `errno`. The caller adds the file's name.
[[noreturn]] inline void fail_with(int error) {
  std::string cause = std::generic_category().message(error);
  cause.front() = to_small(cause.front());
  throw Failure(cause);
}

}  // namespace pgnlint::text
