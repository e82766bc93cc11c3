#include "native/exit_watch.hpp"

#include <atomic>
#include <chrono>
#include <thread>

#include "native/interpreter.hpp"

namespace pgnlint::python {
namespace {

// A fork inherits the count of watches without their threads.
constexpr std::chrono::seconds longest_wait_at_exit{2};

std::atomic<unsigned> exit_watches = 0;
std::atomic<bool> is_exiting = false;

}  // namespace

ExitWatch::ExitWatch() { ++exit_watches; }
ExitWatch::~ExitWatch() { --exit_watches; }

bool has_exit_begun() { return is_exiting; }

void begin_exit() {
  is_exiting = true;
  const Unlocked unlocked;
  const auto deadline = std::chrono::steady_clock::now() + longest_wait_at_exit;
  while (exit_watches > 0 && std::chrono::steady_clock::now() < deadline)
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
}

}  // namespace pgnlint::python
