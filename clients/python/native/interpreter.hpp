#pragma once

#include <exception>
#include <string>

#include "jobs/request.hpp"

// A library may read a stream with the interpreter's lock or without, on any thread, and while Python exits. So may
// all of this be used.
namespace pgnlint::python {

/// Gives up the lock for a while, if this thread has it.
class Unlocked {
 public:
  Unlocked();
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked();

 private:
  void* thread_state_;
};

/// Whether a library started this thread, and Python knows nothing of it.
bool is_foreign_thread();

/// The line of Python that asked for a run. Its warnings point there.
struct CallSite {
  std::string file;
  int line = 0;
  std::string module;
};

// These two throw what Python raises: a `KeyboardInterrupt`, or a warning that is filtered as an error.
void run_signal_handlers();
void warn_of(const jobs::Omissions& omissions, const CallSite& site);

/// Sets Python's error to the one that stands for this exception. It needs the lock.
void raise_in_python(const std::exception_ptr& exception);
/// The message with which to fail a stream, so that the reader's caller gets this exception.
std::string raise_through_reader(const std::exception_ptr& exception);

}  // namespace pgnlint::python
