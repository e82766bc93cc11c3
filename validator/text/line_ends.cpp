#include "text/line_ends.hpp"

#include <algorithm>
#include <bit>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include "text/processor.hpp"

namespace pgnlint::text {
namespace {

#ifdef __x86_64__
/// All ones in each of 32 bytes that ends a line. It looks at one more.
[[gnu::target("avx2")]] __m256i line_ends_at(const char* bytes) {
  const __m256i line_feed = _mm256_set1_epi8('\n');
  const __m256i here = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes));
  const __m256i next = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes + 1));
  const __m256i lone_return =
      _mm256_andnot_si256(_mm256_cmpeq_epi8(next, line_feed), _mm256_cmpeq_epi8(here, _mm256_set1_epi8('\r')));
  return _mm256_cmpeq_epi8(here, line_feed) | lone_return;
}

/// For more than 32 bytes.
[[gnu::target("avx2")]] std::uint64_t count_with_avx2(std::string_view text) {
  constexpr std::size_t most_bytes = std::size_t{255} * 32;  // Then a byte's count could overflow.
  const std::size_t last = text.size() - 1;
  const std::size_t whole_blocks_end = last / 32 * 32;
  __m256i counts = _mm256_setzero_si256();
  for (std::size_t at = 0; at < whole_blocks_end;) {
    __m256i by_byte = _mm256_setzero_si256();
    const std::size_t end = std::min(at + most_bytes, whole_blocks_end);
#pragma GCC unroll 4
    for (; at < end; at += 32) by_byte = _mm256_sub_epi8(by_byte, line_ends_at(text.data() + at));
    counts += _mm256_sad_epu8(by_byte, _mm256_setzero_si256());
  }
  // The last block overlaps the one before.
  const std::uint64_t in_last_block =
      static_cast<std::uint32_t>(_mm256_movemask_epi8(line_ends_at(text.data() + last - 32)));
  return static_cast<std::uint64_t>(counts[0] + counts[1] + counts[2] + counts[3] +
                                    std::popcount(in_last_block >> (32 - last % 32))) +
         count_line_ends_plainly(text.substr(last));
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
  if (text.size() > 32 && processor.has_avx2_and_bmi2) return count_with_avx2(text);
#endif
  return count_line_ends_plainly(text);
}

}  // namespace pgnlint::text
