#pragma once

#include <stdexcept>

namespace pgnlint::cli {

enum class Status : unsigned char { clean = 0, findings = 1, trouble = 2 };

/// Wrong usage, or one file that cannot be read or rewritten. The message is one line for the user.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The run's own output cannot be written. Unlike a `Failure`, it is never one file's fault, and ends the run.
class OutputFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The reader of our output has gone, as `head` does. That is no error.
class ReaderGone : public std::exception {};

}  // namespace pgnlint::cli
