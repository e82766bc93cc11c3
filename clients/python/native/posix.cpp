#include <Python.h>

#include <csignal>

#include "native/ctrl_c.hpp"

namespace pgnlint::python {
namespace {

struct sigaction usual_action;

void count_and_tell_python(int /*signal*/) {
  count_ctrl_c();
  PyErr_SetInterrupt();
}

}  // namespace

void begin_counting_ctrl_c() {
  struct sigaction counting {};
  counting.sa_handler = count_and_tell_python;
  counting.sa_flags = SA_ONSTACK;
  ::sigaction(SIGINT, &counting, &usual_action);
}

void end_counting_ctrl_c() {
  struct sigaction now {};
  ::sigaction(SIGINT, nullptr, &now);
  if (now.sa_handler == count_and_tell_python) ::sigaction(SIGINT, &usual_action, nullptr);
}

}  // namespace pgnlint::python
