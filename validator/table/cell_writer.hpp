#pragma once

#include <functional>

#include "fields/value.hpp"
#include "text/buffer.hpp"

namespace pgnlint::table {

enum class Dialect : std::uint8_t {
  csv,
  raw_csv,  // Nothing keeps a spreadsheet from running a cell.
  json,
};

/// Where rows go. One game may give more than fits in memory, so `hand_on` must empty the text when it is full.
struct Outlet {
  text::Buffer& text;
  std::size_t full_bytes = SIZE_MAX;
  const std::function<void()>* hand_on = nullptr;

  void hand_on_if_full() const {
    if (text.size() < full_bytes) [[likely]]
      return;
    (*hand_on)();
    text.room_for(full_bytes + full_bytes / 8);  // More will come, and growing would copy.
  }
};

/// Only text from a file is searched for what must be escaped.
void write_cell(const Outlet& outlet, Dialect dialect, const fields::Value& value);

}  // namespace pgnlint::table
