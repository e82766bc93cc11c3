#include "native/ctrl_c.hpp"

#include <Python.h>

#include <atomic>
#include <csignal>
#include <mutex>

namespace pgnlint::python {
namespace {

std::atomic<unsigned> presses = 0;
std::mutex watches_mutex;
unsigned watches = 0;
struct sigaction usual_action;

void count_press(int /*signal*/) {
  ++presses;
  PyErr_SetInterrupt();
}

}  // namespace

CtrlCWatch::CtrlCWatch() : presses_before_(presses) {
  const std::lock_guard lock(watches_mutex);
  if (watches++ > 0) return;
  struct sigaction counting {};
  counting.sa_handler = count_press;
  counting.sa_flags = SA_ONSTACK;
  ::sigaction(SIGINT, &counting, &usual_action);
}

CtrlCWatch::~CtrlCWatch() {
  const std::lock_guard lock(watches_mutex);
  if (--watches > 0) return;
  struct sigaction now {};
  ::sigaction(SIGINT, nullptr, &now);
  if (now.sa_handler == count_press) ::sigaction(SIGINT, &usual_action, nullptr);
}

void CtrlCWatch::throw_if_pressed() const {
  if (presses != presses_before_) throw Interrupted();
}

}  // namespace pgnlint::python
