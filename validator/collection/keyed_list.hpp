#pragma once

#include <cstdint>
#include <deque>
#include <utility>

#include "collection/key_index.hpp"
#include "text/failure.hpp"

namespace pgnlint::collection {

/// Many millions of values by their keys. Each takes 8 bytes more, and its share of
/// the index. `std::unordered_multimap` would take 50, and twice that for its buckets while it grows.
template <typename Value>
class KeyedList {
 public:
  Value* find(const Key& key) {
    Value* found = nullptr;
    index_.for_each(key, [&](std::uint32_t number) {
      if (entries_[number].key == key.low) found = &entries_[number].value;
    });
    return found;
  }

  Value& add(const Key& key, Value value) {
    if (entries_.size() == UINT32_MAX) throw text::Failure("cannot compare more than 4 billion games");
    index_.add(key, static_cast<std::uint32_t>(entries_.size()));
    entries_.push_back({key.low, std::move(value)});
    return entries_.back().value;
  }

  Value& operator[](const Key& key) {
    Value* found = find(key);
    return found != nullptr ? *found : add(key, {});
  }

  void expect(const Key& key) const { index_.expect(key); }
  bool empty() const { return entries_.empty(); }

 private:
  struct Entry {
    std::uint64_t key;
    Value value;
  };

  std::deque<Entry> entries_;
  KeyIndex index_;
};

}  // namespace pgnlint::collection
