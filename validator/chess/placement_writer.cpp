#include "chess/placement_writer.hpp"

#include <algorithm>

#ifdef __x86_64__
#include <tmmintrin.h>
#endif

#include "text/processor.hpp"

namespace pgnlint::chess {
namespace {

/// The text of a rank with certain squares occupied, as a recipe that needs no branch.
struct alignas(64) RankPattern {
  std::array<std::uint8_t, 16> source_file{};  // By place in the text. The top bit marks a place without a piece.
  std::array<char, 16> digits{};               // And the slash after them.
  std::array<std::uint8_t, 8> place{};         // By file. 9 for an empty square.
  std::size_t length = 0;
};

constexpr auto rank_patterns = [] {
  std::array<RankPattern, 256> patterns{};
  for (unsigned occupied = 0; occupied < patterns.size(); ++occupied) {
    RankPattern& pattern = patterns[occupied];
    pattern.source_file.fill(0x80);
    pattern.place.fill(9);
    for (std::uint8_t file = 0; file < 8; ++file) {
      if ((occupied >> file & 1U) != 0) {
        pattern.place[file] = static_cast<std::uint8_t>(pattern.length);
        pattern.source_file[pattern.length++] = file;
      } else if (pattern.length > 0 && pattern.digits[pattern.length - 1U] != 0) {
        ++pattern.digits[pattern.length - 1U];
      } else {
        pattern.digits[pattern.length++] = '1';
      }
    }
    pattern.digits[pattern.length++] = '/';
  }
  return patterns;
}();

const RankPattern& pattern_of(Bitboard occupied, std::size_t rank) {
  return rank_patterns[occupied.bits() >> 8 * rank & 0xFFU];
}

char* write_marking_promoted(char* out, const Board& board, Bitboard promoted) {
  for (unsigned rank = 8; rank-- > 0;) {
    const RankPattern& pattern = pattern_of(board.occupied(), rank);
    for (unsigned place = 0; place < pattern.length; ++place) {
      if (pattern.digits[place] != 0) {
        *out++ = pattern.digits[place];
        continue;
      }
      const Square square = Square::from_index(rank * 8 + pattern.source_file[place]);
      *out++ = Board::cell_letters[index_of(board.cells()[square.index()])];
      if (promoted.has(square)) *out++ = '~';
    }
  }
  return out - 1;
}

#ifdef __x86_64__
[[gnu::target("ssse3")]] char* write_with_shuffles(char* out, const Board& board) {
  const __m128i letters = _mm_loadu_si128(reinterpret_cast<const __m128i*>(Board::cell_letters.data()));
  const Bitboard occupied = board.occupied();
#pragma GCC unroll 8
  for (std::size_t row = 0; row < 8; ++row) {
    const RankPattern& pattern = pattern_of(occupied, 7 - row);
    const __m128i cells = _mm_loadu_si64(&board.cells()[8 * (7 - row)]);
    const auto* recipe = reinterpret_cast<const __m128i*>(&pattern);
    const __m128i pieces = _mm_shuffle_epi8(_mm_shuffle_epi8(letters, cells), recipe[0]);
    _mm_storeu_si128(reinterpret_cast<__m128i*>(out), _mm_or_si128(pieces, recipe[1]));
    out += pattern.length;
  }
  return out - 1;
}
#endif

}  // namespace

char* write_placement_plainly(char* out, const Board& board, Bitboard promoted) {
  if (promoted.any()) return write_marking_promoted(out, board, promoted);
  for (unsigned rank = 8; rank-- > 0;) {
    const RankPattern& pattern = pattern_of(board.occupied(), rank);
    std::copy(pattern.digits.begin(), pattern.digits.end(), out);
    for (unsigned file = 0; file < 8; ++file) {
      out[pattern.place[file]] = Board::cell_letters[index_of(board.cells()[rank * 8 + file])];
    }
    out += pattern.length;
  }
  return out - 1;
}

char* write_placement(char* out, const Board& board) {
#ifdef __x86_64__
  if (text::processor.has_ssse3) return write_with_shuffles(out, board);
#endif
  return write_placement_plainly(out, board);
}

}  // namespace pgnlint::chess
