#pragma once

#include <cstdint>

// The layouts that Apache Arrow's C data and C stream interfaces fix. A struct is live while `release` is not null.
namespace pgnlint::python {

struct ArrowSchema {
  static constexpr const char* capsule_name = "arrow_schema";
  static constexpr std::int64_t nullable = 2;

  const char* format = nullptr;
  const char* name = nullptr;
  const char* metadata = nullptr;
  std::int64_t flags = 0;
  std::int64_t n_children = 0;
  ArrowSchema** children = nullptr;
  ArrowSchema* dictionary = nullptr;
  void (*release)(ArrowSchema*) = nullptr;
  void* private_data = nullptr;
};

struct ArrowArray {
  static constexpr const char* capsule_name = "arrow_array";

  std::int64_t length = 0;
  std::int64_t null_count = 0;
  std::int64_t offset = 0;
  std::int64_t n_buffers = 0;
  std::int64_t n_children = 0;
  const void** buffers = nullptr;
  ArrowArray** children = nullptr;
  ArrowArray* dictionary = nullptr;
  void (*release)(ArrowArray*) = nullptr;
  void* private_data = nullptr;
};

struct ArrowArrayStream {
  static constexpr const char* capsule_name = "arrow_array_stream";

  // These two return 0, or a value of `errno`.
  int (*get_schema)(ArrowArrayStream*, ArrowSchema*) = nullptr;
  int (*get_next)(ArrowArrayStream*, ArrowArray*) = nullptr;
  const char* (*get_last_error)(ArrowArrayStream*) = nullptr;
  void (*release)(ArrowArrayStream*) = nullptr;
  void* private_data = nullptr;
};

/// Releases one of these in the end, unless it has been moved away.
template <typename Struct>
struct Owned {
  Struct value{};

  Owned() = default;
  Owned(const Owned&) = delete;
  Owned& operator=(const Owned&) = delete;
  ~Owned() {
    if (value.release != nullptr) value.release(&value);
  }
};

}  // namespace pgnlint::python
