#include "native/interpreter.hpp"

#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <thread>

#include "native/arrow_texts.hpp"
#include "native/ctrl_c.hpp"
#include "output/output.hpp"
#include "text/failure.hpp"
#include "text/unicode.hpp"

namespace pgnlint::python {
namespace {

namespace nb = nanobind;

#if PY_VERSION_HEX < 0x030C0000
bool has_lock() { return PyGILState_Check() != 0; }
#else
// The stable ABI lacks `PyGILState_Check`, but from 3.12 on only a thread with the lock has this dictionary.
bool has_lock() { return PyThreadState_GetDict() != nullptr; }
#endif
bool is_running() { return Py_IsInitialized() != 0; }

[[noreturn]] void wait_for_exit() {
  for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
}

/// Before 3.14, Python ends a daemon thread that wants the lock during its exit by unwinding it. That would abort the
/// process in a destructor or in a reader's frames, so the thread waits for the end instead.
template <typename Take>
[[gnu::noinline]] void take_lock(Take take) {
  try {
    take();
  } catch (...) {
    wait_for_exit();
  }
}

class Locked {
 public:
  Locked() {
    take_lock([this] { state_ = PyGILState_Ensure(); });
  }
  Locked(const Locked&) = delete;
  Locked& operator=(const Locked&) = delete;
  ~Locked() {
    if (!has_lock()) wait_for_exit();  // Python code gave it up, and is being unwound.
    PyGILState_Release(state_);
  }

 private:
  PyGILState_STATE state_{};
};

nb::object function_of(const char* module, const char* name) { return nb::module_::import_(module).attr(name); }

}  // namespace

Unlocked::Unlocked() : thread_state_(is_running() && has_lock() ? PyEval_SaveThread() : nullptr) {}

Unlocked::~Unlocked() {
  if (thread_state_ != nullptr) take_lock([this] { PyEval_RestoreThread(static_cast<PyThreadState*>(thread_state_)); });
}

bool is_foreign_thread() { return PyGILState_GetThisThreadState() == nullptr; }

void run_signal_handlers() {
  if (!is_running() || is_foreign_thread()) return;
  const Locked locked;
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
}

void warn_of(const jobs::Omissions& omissions, const CallSite& site) {
  if (!is_running() || (omissions.games_left_out == 0 && omissions.others.empty())) return;
  const Locked locked;
  function_of("pgnlint._outcome", "warn")(omissions.games_left_out, omissions.about_games, omissions.others,
                                          text::to_utf8(site.file), site.line, text::to_utf8(site.module));
}

void raise_in_python(const std::exception_ptr& exception) {
  if (!exception) wait_for_exit();  // Python is ending this thread.
  const auto raise = [](PyObject* type, const std::exception& error) {
    PyErr_SetString(type, text::to_utf8(error.what()).c_str());
  };
  try {
    std::rethrow_exception(exception);
  } catch (nb::python_error& error) {
    error.restore();
  } catch (const text::Failure& error) {
    raise(PyExc_ValueError, error);
  } catch (const Interrupted& error) {
    raise(PyExc_InterruptedError, error);
  } catch (const WrongType& error) {
    raise(PyExc_TypeError, error);
  } catch (const jobs::UnreadableInput& error) {
    raise(PyExc_OSError, error);
  } catch (const output::OutputFailure& error) {
    raise(PyExc_OSError, error);
  } catch (const std::logic_error& error) {  // The library's.
    raise(PyExc_ValueError, error);
  } catch (const std::system_error& error) {
    raise(PyExc_OSError, error);
  } catch (const std::bad_alloc&) {
    PyErr_NoMemory();
  } catch (const std::exception& error) {
    raise(PyExc_RuntimeError, error);
  }
}

std::string raise_through_reader(const std::exception_ptr& exception) {
  if (!is_running()) return "pgnlint: Python is exiting";
  const Locked locked;
  raise_in_python(exception);
  const nb::python_error error;
#if PY_VERSION_HEX < 0x030C0000
  // Only this makes an exception of its value. With the stable ABI it would abort, for want of a traceback.
  error.what();
#endif
  try {
    return nb::cast<std::string>(function_of("pgnlint._relay", "raise_through_reader")(error.value()));
  } catch (const std::exception&) {  // A second Ctrl-C.
    return "pgnlint: the read was interrupted";
  }
}

}  // namespace pgnlint::python
