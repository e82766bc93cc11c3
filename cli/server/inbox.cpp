#include "server/inbox.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "text/failure.hpp"

namespace pgnlint::cli::server {

struct Inbox::Shared {
  static constexpr std::size_t most_waiting_bytes = std::size_t{1} << 20U;

  std::mutex mutex;
  std::condition_variable changed;
  std::string waiting;
  bool is_over = false;

  bool has_news() const { return !waiting.empty() || is_over; }

  void add(std::string_view bytes) {
    std::unique_lock lock(mutex);
    changed.wait(lock, [&] { return waiting.size() < most_waiting_bytes; });
    waiting += bytes;
    is_over = bytes.empty();
    changed.notify_all();
  }

  void read(const input::File& input) {
    std::vector<char> block(std::size_t{64} << 10U);
    try {
      while (const std::size_t count = input.read(block)) add({block.data(), count});
    } catch (const text::Failure&) {  // The editor is gone.
    }
    add("");
  }
};

Inbox::Inbox(input::File input) : shared_(std::make_shared<Shared>()) {
  std::thread([shared = shared_, file = std::move(input)] { shared->read(file); }).detach();
}

bool Inbox::has_input_within(std::chrono::milliseconds patience) const {
  std::unique_lock lock(shared_->mutex);
  return shared_->changed.wait_for(lock, patience, [&] { return shared_->has_news(); });
}

bool Inbox::take(std::string& bytes) {
  std::unique_lock lock(shared_->mutex);
  shared_->changed.wait(lock, [&] { return shared_->has_news(); });
  if (shared_->waiting.empty()) return false;
  bytes += shared_->waiting;
  shared_->waiting.clear();
  shared_->changed.notify_all();
  return true;
}

}  // namespace pgnlint::cli::server
