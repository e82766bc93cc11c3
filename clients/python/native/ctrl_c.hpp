#pragma once

#include <stdexcept>

namespace pgnlint::python {

/// Python hears of Ctrl-C by itself, so this only ends a stream.
class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

/// Python runs its signal handlers on the main thread alone. But DuckDB reads a stream on threads of its own, and waits
/// for them before it raises. While a watch lives, such a thread learns of Ctrl-C too.
class CtrlCWatch {
 public:
  CtrlCWatch();
  CtrlCWatch(const CtrlCWatch&) = delete;
  CtrlCWatch& operator=(const CtrlCWatch&) = delete;
  ~CtrlCWatch();

  void throw_if_pressed() const;

 private:
  unsigned presses_before_;
};

// The system's part, in posix.cpp and windows.cpp. Between these two, each press calls `count_ctrl_c`.
void begin_counting_ctrl_c();
void end_counting_ctrl_c();
void count_ctrl_c();

}  // namespace pgnlint::python
