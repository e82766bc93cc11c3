#include "text/line_ends.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace pgnlint::text {
namespace {

#ifdef __x86_64__
[[gnu::target("avx2")]] std::uint64_t count_with_avx2(std::string_view text) {
  constexpr std::size_t block = std::size_t{32} * 32;
  const __m256i line_feed = _mm256_set1_epi8('\n');
  const __m256i carriage_return = _mm256_set1_epi8('\r');
  __m256i counts = _mm256_setzero_si256();
  for (; text.size() > block; text.remove_prefix(block)) {
    __m256i by_byte = _mm256_setzero_si256();
#pragma GCC unroll 4
    for (std::size_t at = 0; at < block; at += 32) {
      const __m256i here = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text.data() + at));
      const __m256i next = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text.data() + at + 1));
      const __m256i lone_return =
          _mm256_andnot_si256(_mm256_cmpeq_epi8(next, line_feed), _mm256_cmpeq_epi8(here, carriage_return));
      by_byte = _mm256_sub_epi8(by_byte, _mm256_cmpeq_epi8(here, line_feed) | lone_return);
    }
    counts += _mm256_sad_epu8(by_byte, _mm256_setzero_si256());
  }
  return static_cast<std::uint64_t>(counts[0] + counts[1] + counts[2] + counts[3]) + count_line_ends_plainly(text);
}
#endif

}  // namespace

std::uint64_t count_line_ends_plainly(std::string_view text) {
  if (text.empty()) return 0;
  std::uint64_t count = text.back() == '\n' || text.back() == '\r' ? 1 : 0;
  for (std::size_t i = 0; i + 1 < text.size(); ++i) {
    // No branches, so that the compiler can vectorize it for the processors that have no path of their own.
    count += static_cast<unsigned>(text[i] == '\n') |
             (static_cast<unsigned>(text[i] == '\r') & static_cast<unsigned>(text[i + 1] != '\n'));
  }
  return count;
}

std::uint64_t count_line_ends(std::string_view text) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return count_with_avx2(text);
#endif
  return count_line_ends_plainly(text);
}

}  // namespace pgnlint::text
