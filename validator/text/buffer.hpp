#pragma once

#include <algorithm>
#include <memory>
#include <string_view>
#include <utility>

namespace pgnlint::text {

/// Bytes that can be written in place. Unlike `std::string`, it does not fill the room that it makes.
class Buffer {
 public:
  Buffer() = default;
  /// Writes into this room until it needs more.
  Buffer(std::shared_ptr<char> room, std::size_t capacity) : bytes_(std::move(room)), capacity_(capacity) {}
  Buffer(Buffer&& other) noexcept { *this = std::move(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    std::swap(bytes_, other.bytes_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
    return *this;
  }

  std::size_t size() const { return size_; }
  std::string_view view() const { return {bytes_.get(), size_}; }
  void clear() { size_ = 0; }
  /// Bytes that others see too, so it must never be cleared. To add to it makes a copy.
  static Buffer full_of(std::shared_ptr<char> bytes, std::size_t size) {
    Buffer full(std::move(bytes), size);
    full.size_ = size;
    return full;
  }
  /// Some of its bytes, without a copy. Neither buffer may be cleared after that.
  Buffer share(std::size_t bytes, std::size_t from = 0) const { return full_of({bytes_, bytes_.get() + from}, bytes); }

  /// The end, with room for `bytes` more. Write there, and then call `extend_to`.
  char* room_for(std::size_t bytes) {
    if (capacity_ - size_ < bytes) [[unlikely]]
      grow(bytes);
    return bytes_.get() + size_;
  }
  void extend_to(const char* end) { size_ = static_cast<std::size_t>(end - bytes_.get()); }

  Buffer& operator+=(std::string_view text) {
    extend_to(std::copy(text.begin(), text.end(), room_for(text.size())));
    return *this;
  }
  Buffer& operator+=(char c) {
    *room_for(1) = c;
    ++size_;
    return *this;
  }

 private:
  [[gnu::noinline]] void grow(std::size_t bytes) {
    capacity_ = std::max({size_ + bytes, capacity_ + capacity_ / 2, std::size_t{256}});
    std::shared_ptr<char> larger(static_cast<char*>(::operator new(capacity_)),
                                 [](char* old) { ::operator delete(old); });
    std::copy_n(bytes_.get(), size_, larger.get());
    bytes_ = std::move(larger);
  }

  std::shared_ptr<char> bytes_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace pgnlint::text
