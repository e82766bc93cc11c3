#pragma once

#include <array>
#include <deque>
#include <vector>

#include "collection/digest.hpp"
#include "text/failure.hpp"

namespace pgnlint::collection {

/// Many millions of values by their keys, of which several may be the same. Each takes 8 bytes more, and 11 to 16 in
/// the index. `std::unordered_multimap` would take 50, and twice that for its buckets while it grows.
template <typename Value>
class KeyedList {
 public:
  /// In no certain order.
  template <typename Visit>
  void for_each(const Key& key, Visit visit) {
    const Shard& shard = shards_[shard_of(key)];
    if (shard.slots.empty()) return;
    for (std::size_t at = shard.home_of(tag_of(key)); shard.slots[at].number != 0; at = shard.after(at)) {
      if (shard.slots[at].tag != tag_of(key)) continue;
      Entry& entry = entries_[shard.slots[at].number - 1];
      if (entry.key == key.low) visit(entry.value);
    }
  }

  Value* find(const Key& key) {
    Value* found = nullptr;
    for_each(key, [&](Value& value) { found = &value; });
    return found;
  }

  void add(const Key& key, const Value& value) {
    if (entries_.size() == UINT32_MAX) throw text::Failure("cannot compare more than 4 billion games");
    Shard& shard = shards_[shard_of(key)];
    if (4 * ++shard.size > 3 * shard.slots.size()) shard.grow();
    entries_.push_back({key.low, value});
    shard.place({tag_of(key), static_cast<std::uint32_t>(entries_.size())});
  }

  /// Starts to load what a search for the key will need.
  void expect(const Key& key) const {
    const Shard& shard = shards_[shard_of(key)];
    if (!shard.slots.empty()) __builtin_prefetch(&shard.slots[shard.home_of(tag_of(key))]);
  }

  bool empty() const { return entries_.empty(); }

 private:
  struct Entry {
    std::uint64_t key;
    Value value;
  };

  struct Slot {
    std::uint32_t tag = 0;
    std::uint32_t number = 0;  // Of its entry, from 1.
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
      std::vector<Slot> old(slots.size() + slots.size() / 2 + 16);
      old.swap(slots);
      for (const Slot slot : old) {
        if (slot.number != 0) place(slot);
      }
    }
  };

  static constexpr std::size_t shard_count = 64;
  static std::size_t shard_of(const Key& key) { return key.high % shard_count; }
  static std::uint32_t tag_of(const Key& key) { return static_cast<std::uint32_t>(key.high >> 32U); }

  std::deque<Entry> entries_;
  std::array<Shard, shard_count> shards_{};
};

}  // namespace pgnlint::collection
