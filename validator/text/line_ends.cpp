#include "text/line_ends.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace pgnlint::text {
namespace {

#ifdef __x86_64__
[[gnu::target("avx2,popcnt")]] std::uint64_t count_with_avx2(std::string_view text) {
  const __m256i line_feed = _mm256_set1_epi8('\n');
  const __m256i carriage_return = _mm256_set1_epi8('\r');
  std::uint64_t count = 0;
  for (; text.size() > 32; text.remove_prefix(32)) {
    const __m256i here = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text.data()));
    const __m256i next = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text.data() + 1));
    const __m256i lone_return =
        _mm256_andnot_si256(_mm256_cmpeq_epi8(next, line_feed), _mm256_cmpeq_epi8(here, carriage_return));
    const __m256i ends = _mm256_or_si256(_mm256_cmpeq_epi8(here, line_feed), lone_return);
    count += static_cast<unsigned>(__builtin_popcount(static_cast<unsigned>(_mm256_movemask_epi8(ends))));
  }
  return count + count_line_ends_plainly(text);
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
