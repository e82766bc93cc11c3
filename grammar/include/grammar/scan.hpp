#pragma once

#include <bit>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace pgnlint::grammar {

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
  for (; end - begin >= 32; begin += 32) {
    if (const unsigned found = hits(begin) | hits(begin + 16) << 16U) return begin + std::countr_zero(found);
  }
#endif
  return find_any_bytewise<Wanted...>(begin, end);
}

}  // namespace pgnlint::grammar
