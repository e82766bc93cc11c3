#pragma once

namespace pgnlint::python {

/// pyarrow reads ahead on a thread of its own, also after a query has all its rows. If that read returns once the
/// process has torn down pyarrow's other threads, it crashes. While a watch lives, Python's exit waits for it.
class ExitWatch {
 public:
  ExitWatch();
  ExitWatch(const ExitWatch&) = delete;
  ExitWatch& operator=(const ExitWatch&) = delete;
  ~ExitWatch();
};

bool has_exit_begun();
/// For `atexit`.
void begin_exit();

}  // namespace pgnlint::python
