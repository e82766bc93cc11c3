#include "native/ctrl_c.hpp"

#include <atomic>
#include <mutex>

namespace pgnlint::python {
namespace {

std::atomic<unsigned> presses = 0;
std::mutex watches_mutex;
unsigned watches = 0;

}  // namespace

void count_ctrl_c() { ++presses; }

CtrlCWatch::CtrlCWatch() : presses_before_(presses) {
  const std::lock_guard lock(watches_mutex);
  if (watches++ == 0) begin_counting_ctrl_c();
}

CtrlCWatch::~CtrlCWatch() {
  const std::lock_guard lock(watches_mutex);
  if (--watches == 0) end_counting_ctrl_c();
}

void CtrlCWatch::throw_if_pressed() const {
  if (presses != presses_before_) throw Interrupted();
}

}  // namespace pgnlint::python
