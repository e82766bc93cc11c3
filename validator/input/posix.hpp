#pragma once

#include <cerrno>
#include <thread>

#include "input/file.hpp"
#include "text/failure.hpp"

namespace pgnlint::input {

/// Makes a system call until it is no longer interrupted, and throws if it fails.
template <typename Call>
auto checked(Call call) {
  for (;;) {
    const auto result = call();
    if (result >= 0) return result;
    if (errno == EPIPE) throw ReaderGone();
    if (errno == EAGAIN) {  // Another program has made our pipe or terminal non-blocking.
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    } else if (errno != EINTR) {
      text::fail_with(errno);
    }
  }
}

}  // namespace pgnlint::input
