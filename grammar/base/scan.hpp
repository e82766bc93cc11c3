#pragma once

#include <bit>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "base/characters.hpp"

namespace pgnlint {
inline namespace base {

template <char... Wanted>
const char* find_any_bytewise(const char* begin, const char* end) {
  while (begin != end && ((*begin != Wanted) && ...)) ++begin;
  return begin;
}

/// The first of the wanted bytes, or `end`. Inline, because most comments and tag values are shorter than a call to
/// `memchr` is worth. Every x86-64 processor has SSE2, so there is nothing to choose at run time.
template <char... Wanted>
const char* find_any(const char* begin, const char* end) {
#ifdef __SSE2__
  const auto hits = [](const char* sixteen) {
    const __m128i block = _mm_loadu_si128(reinterpret_cast<const __m128i*>(sixteen));
    return static_cast<unsigned>(_mm_movemask_epi8((_mm_cmpeq_epi8(block, _mm_set1_epi8(Wanted)) | ...)));
  };
  for (; end - begin >= 16; begin += 16) {
    if (const unsigned found = hits(begin)) return begin + std::countr_zero(found);
  }
#endif
  return find_any_bytewise<Wanted...>(begin, end);
}

inline const char* find_plain_end_bytewise(const char* begin, const char* end) {
  while (begin != end && *begin >= ' ' && *begin <= 'z') ++begin;
  return begin;
}

#ifdef __SSE2__
/// A bit for each of sixteen bytes that is not from the space to `z`. That finds braces and line ends at once.
inline unsigned not_plain_among(const char* sixteen) {
  constexpr char shift = '\x7F' - 'z';  // Makes all the bytes past `z` negative, or small.
  const __m128i block = _mm_add_epi8(_mm_loadu_si128(reinterpret_cast<const __m128i*>(sixteen)), _mm_set1_epi8(shift));
  return static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpgt_epi8(block, _mm_set1_epi8(' ' - 1 + shift)))) ^ 0xFFFFU;
}

inline bool are_sixteen_plain(const char* text) { return not_plain_among(text) == 0; }
#else
inline bool are_sixteen_plain(const char* text) { return find_plain_end_bytewise(text, text + 16) == text + 16; }
#endif

/// The first byte that is not from the space to `z`, or `end`.
inline const char* find_plain_end(const char* begin, const char* end) {
#ifdef __SSE2__
  for (; end - begin >= 32; begin += 32) {
    if (const unsigned found = not_plain_among(begin) | not_plain_among(begin + 16) << 16U)
      return begin + std::countr_zero(found);
  }
#endif
  return find_plain_end_bytewise(begin, end);
}

inline const char* find_name_end_bytewise(const char* begin, const char* end) {
  while (begin != end && (is_letter(*begin) || is_digit(*begin) || *begin == '_')) ++begin;
  return begin;
}

/// The first byte that is no letter, digit or `_`, or `end`. A loop over a tag's name would end in a wrong guess of
/// the processor's each time.
inline const char* find_name_end(const char* begin, const char* end) {
#ifdef __SSE2__
  const auto within = [](__m128i bytes, char low, char high) {
    const __m128i shifted = _mm_add_epi8(bytes, _mm_set1_epi8(static_cast<char>('\x7F' - high)));  // `high` is the top.
    return _mm_cmpgt_epi8(shifted, _mm_set1_epi8(static_cast<char>('\x7E' - (high - low))));
  };
  for (; end - begin >= 16; begin += 16) {
    const __m128i block = _mm_loadu_si128(reinterpret_cast<const __m128i*>(begin));
    const __m128i in_name = within(block | _mm_set1_epi8(0x20), 'a', 'z') | within(block, '0', '9') |
                            _mm_cmpeq_epi8(block, _mm_set1_epi8('_'));
    if (const unsigned others = static_cast<unsigned>(_mm_movemask_epi8(in_name)) ^ 0xFFFFU)
      return begin + std::countr_zero(others);
  }
#endif
  return find_name_end_bytewise(begin, end);
}

}  // namespace base
}  // namespace pgnlint
