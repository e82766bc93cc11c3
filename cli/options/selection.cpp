#include "options/selection.hpp"

#include <cstdlib>

#include "options/whole_number.hpp"
#include "table/read_condition.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::cli::options {
namespace {

[[noreturn]] void refuse(std::string_view option, std::string_view wanted, std::string_view given) {
  throw text::Failure(text::phrase("`--{}` takes {}, not {}", option, wanted, text::backticked(given)));
}

std::uint64_t count_in(std::string_view option, std::string_view text) {
  const auto count = whole_number_in<std::uint64_t>(text);
  if (!count) refuse(option, "a whole number from 0 up, such as `1000`", text);
  return *count;
}

double fraction_in(const std::string& text) {
  char* end = nullptr;
  const double fraction = std::strtod(text.c_str(), &end);
  const bool is_fraction = !text.empty() && *end == '\0' && fraction >= 0 && fraction <= 1;
  if (!is_fraction) refuse("sample", "a share from 0 to 1, such as `0.01` for one game in a hundred", text);
  return fraction;
}

table::Shard shard_in(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto index = whole_number_in<std::uint64_t>(text.substr(0, slash));
  const auto count = whole_number_in<std::uint64_t>(text.substr(slash + 1));
  if (slash == std::string_view::npos || !index || !count || *index >= *count)
    refuse("shard", "`I/N` with I below N, such as one of `0/4`, `1/4`, `2/4` and `3/4`", text);
  return {*index, *count};
}

}  // namespace

table::Selection selection_of(const Arguments& arguments) {
  table::Selection selection{.style = arguments.fen_style};
  for (const std::string& condition : arguments.conditions) selection.add(table::read_condition(condition));
  if (arguments.sample) selection.sample = fraction_in(*arguments.sample);
  if (arguments.seed) selection.seed = count_in("seed", *arguments.seed);
  if (arguments.shard) selection.shard = shard_in(*arguments.shard);
  if (arguments.limit) selection.limit = count_in("limit", *arguments.limit);
  return selection;
}

}  // namespace pgnlint::cli::options
