#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "collection/digest.hpp"

namespace pgnlint::collection {

/// Many millions of numbers by their keys, of which several may be the same. Each takes 10 to 13 bytes. It keeps only
/// 38 bits of a key, so a search may also give a number of another.
class KeyIndex {
 public:
  /// In no certain order.
  template <typename Visit>
  void for_each(const Key& key, Visit visit) const {
    const Shard& shard = shards_[shard_of(key)];
    if (shard.slots.empty()) return;
    for (std::size_t at = shard.home_of(tag_of(key)); shard.slots[at].number != 0; at = shard.after(at)) {
      if (shard.slots[at].tag == tag_of(key)) visit(shard.slots[at].number - 1);
    }
  }

  /// The number must be below `UINT32_MAX`.
  void add(const Key& key, std::uint32_t number) {
    Shard& shard = shards_[shard_of(key)];
    if (5 * ++shard.size > 4 * shard.slots.size()) shard.grow();
    shard.place({tag_of(key), number + 1});
  }

  /// It keeps its memory.
  void clear() {
    for (Shard& shard : shards_) {
      std::fill(shard.slots.begin(), shard.slots.end(), Slot());
      shard.size = 0;
    }
  }

  /// Starts to load what a search for the key will need.
  void expect(const Key& key) const {
    const Shard& shard = shards_[shard_of(key)];
    if (shard.slots.empty()) return;
    const std::size_t home = shard.home_of(tag_of(key));
    __builtin_prefetch(&shard.slots[home]);
    __builtin_prefetch(&shard.slots[std::min(home + 8, shard.slots.size() - 1)]);
    asm volatile("");  // GCC drops the call of a function that only prefetches.
  }

 private:
  struct Slot {
    std::uint32_t tag = 0;
    std::uint32_t number = 0;  // Plus 1.
  };

  /// They grow one at a time, so the old and the new index are never both whole.
  struct Shard {
    std::vector<Slot> slots;
    std::size_t size = 0;

    std::size_t home_of(std::uint32_t tag) const { return std::uint64_t{tag} * slots.size() >> 32U; }
    std::size_t after(std::size_t at) const { return at + 1 == slots.size() ? 0 : at + 1; }
    void place(Slot slot) {
      std::size_t at = home_of(slot.tag);
      while (slots[at].number != 0) at = after(at);
      slots[at] = slot;
    }
    void grow() {
      std::vector<Slot> old(slots.size() + slots.size() / 4 + 16);
      old.swap(slots);
      for (const Slot slot : old) {
        if (slot.number != 0) place(slot);
      }
    }
  };

  static constexpr std::size_t shard_count = 64;
  static std::size_t shard_of(const Key& key) { return key.high % shard_count; }
  static std::uint32_t tag_of(const Key& key) { return static_cast<std::uint32_t>(key.high >> 32U); }

  std::array<Shard, shard_count> shards_{};
};

}  // namespace pgnlint::collection
