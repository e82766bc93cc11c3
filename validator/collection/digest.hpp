#pragma once

#include <cstring>
#include <string_view>
#include "chess/position_key.hpp"

namespace pgnlint::collection {

using Key = chess::PositionKey;

/// A hash of numbers in their order. No file stores it.
class Digest {
 public:
  Digest& add(std::uint64_t number) {
    value_ = (value_ ^ number) * 0x9E3779B97F4A7C15;
    value_ ^= value_ >> 29U;
    return *this;
  }

  /// `std::hash` has only 32 bits in WebAssembly.
  Digest& add(std::string_view bytes) {
    std::uint64_t word = 0;
    for (; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
      std::memcpy(&word, bytes.data(), sizeof word);
      add(word);
    }
    word = bytes.size();
    for (const char c : bytes) word = word << 8U | static_cast<unsigned char>(c);
    return add(word);
  }

  std::uint64_t value() const { return value_; }
  Key key() const { return {value_, Digest(*this).add(1).value_}; }

 private:
  std::uint64_t value_ = 0xCBF29CE484222325;
};

}  // namespace pgnlint::collection
