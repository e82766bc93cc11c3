#pragma once

#include <vector>

#include "chess/position_key.hpp"

namespace pgnlint::select {

/// Holds many millions of keys in 16 bytes a slot, where `std::unordered_set` would take three times that.
class PositionSet {
 public:
  /// Whether it is new.
  bool insert(chess::PositionKey key) {
    if (4 * (size_ + 1) > 3 * slots_.size()) grow();
    key.high |= 1U;  // An empty slot is all zeros.
    chess::PositionKey& slot = slot_for(key);
    if (slot == key) return false;
    slot = key;
    ++size_;
    return true;
  }

 private:
  chess::PositionKey& slot_for(const chess::PositionKey& key) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t index = key.low & mask;
    while (slots_[index].high != 0 && slots_[index] != key) index = (index + 1) & mask;
    return slots_[index];
  }

  void grow() {
    std::vector<chess::PositionKey> old(slots_.empty() ? 1024 : 2 * slots_.size());
    old.swap(slots_);
    for (const chess::PositionKey& key : old) {
      if (key.high != 0) slot_for(key) = key;
    }
  }

  std::vector<chess::PositionKey> slots_;
  std::size_t size_ = 0;
};

}  // namespace pgnlint::select
