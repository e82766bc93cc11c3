#include "reader/read_result.hpp"

#include "recovery/result.hpp"

namespace pgnlint::reader {

std::optional<WrittenResult> read_result(std::string_view text) {
  using namespace recovery;
  if (const auto result = standard_result_in(text)) return WrittenResult{*result};
  if (is_wholly<white_scores>(text)) return WrittenResult{Result::white_wins};
  if (is_wholly<black_scores>(text)) return WrittenResult{Result::black_wins};
  if (is_wholly<point_shared>(text)) return WrittenResult{Result::draw};
  if (is_wholly<white_by_forfeit>(text)) return WrittenResult{Result::white_wins, true};
  if (is_wholly<black_by_forfeit>(text)) return WrittenResult{Result::black_wins, true};
  if (is_wholly<uneven_score>(text)) return WrittenResult{.forfeit = true, .is_uneven = true};
  if (is_wholly<double_forfeit>(text)) return WrittenResult{Result::unknown, true};
  return std::nullopt;
}

}  // namespace pgnlint::reader
