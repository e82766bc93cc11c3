#pragma once

#include <deque>

#include "input/errand.hpp"
#include "input/file.hpp"
#include "text/buffer.hpp"

namespace pgnlint::output {

/// Compresses a text as zstd frames that each hold the same amount of it. So workers can make them, the file has the
/// same bytes at any count of threads, and it can be unpacked side by side. Its functions throw `Failure`.
class FramePacker {
 public:
  /// The crew must outlive it.
  explicit FramePacker(const input::Crew* crew) : crew_(crew) {}

  void write(std::string_view text, const input::File& file);
  void finish(const input::File& file);

 private:
  struct Frame {
    text::Buffer text{};
    text::Buffer packed{};
    bool is_first = false;

    void run();
  };

  void hand_out(const input::File& file, std::size_t most_waiting);
  void write_oldest(const input::File& file);

  const input::Crew* crew_;
  Frame filling_{.is_first = true};
  std::deque<input::Delegated<Frame>> frames_;
};

}  // namespace pgnlint::output
