#pragma once

#include <bit>
#include <cstring>
#include <vector>

#include "base/token.hpp"

namespace pgnlint::reader {

/// Up to eight bytes of text, through the first blank, as one number.
class PackedBytes {
 public:
  /// Reads eight bytes. Any byte that is not printable ASCII may end the word, but no move holds one.
  explicit PackedBytes(const char* text) {
    std::memcpy(&key_, text, sizeof key_);
    if constexpr (std::endian::native == std::endian::big) key_ = __builtin_bswap64(key_);
    const std::uint64_t blanks = ((key_ - 0x2121212121212121) & 0x8080808080808080) | std::uint64_t{1} << 63U;
    length_ = static_cast<unsigned>(__builtin_ctzll(blanks)) / 8;
    key_ &= blanks ^ (blanks - 1);
  }

  std::uint64_t key() const { return key_; }
  /// Without the blank.
  std::size_t length() const { return length_; }

 private:
  std::uint64_t key_ = 0;
  std::size_t length_;
};

/// What the grammar has made of the moves that it met last. All games share a few thousand, and looking one up takes
/// none of the branches that reading it does.
class MoveTable {
 public:
  /// A token without its span, so that it never lies across two cache lines.
  struct alignas(16) Entry {
    std::uint64_t key = UINT64_MAX;  // That of no word.
    San san{};
    TokenKind kind = TokenKind::move;
  };

  /// Forgets the moves of any other language.
  Entry* entries_for(const Language& language) {
    if (language_ != &language) entries_.assign(std::size_t{1} << slot_bits, {});
    language_ = &language;
    return entries_.data();
  }

  static std::size_t slot_of(PackedBytes word) { return word.key() * 0x9E3779B97F4A7C15 >> (64 - slot_bits); }

 private:
  static constexpr unsigned slot_bits = 13;

  const Language* language_ = nullptr;
  std::vector<Entry> entries_;
};

}  // namespace pgnlint::reader
