#include "table/options.hpp"

#include <charconv>
#include <sstream>

#include "select/read_condition.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::table {
namespace {

/// Nothing unless the text is all digits, and they fit the type.
template <typename Number>
std::optional<Number> whole_number_in(std::string_view text) {
  Number number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

[[noreturn]] void refuse_option(std::string_view option, std::string_view wanted, std::string_view given) {
  throw text::Failure(text::phrase("`--{}` takes {}, not {}", option, wanted, text::backticked(given)));
}

std::uint64_t count_in(std::string_view option, std::string_view text) {
  const auto count = whole_number_in<std::uint64_t>(text);
  if (!count) refuse_option(option, "a whole number from 0 up, such as `1000`", text);
  return *count;
}

double fraction_in(const std::string& text) {
  std::istringstream digits(text);
  digits.imbue(std::locale::classic());  // A host such as Python may have set one with a decimal comma.
  double fraction = 0;
  const bool is_fraction = digits >> fraction && digits.eof() && fraction >= 0 && fraction <= 1;
  if (!is_fraction) refuse_option("sample", "a share from 0 to 1, such as `0.01` for one game in a hundred", text);
  return fraction;
}

select::Shard shard_in(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto index = whole_number_in<std::uint64_t>(text.substr(0, slash));
  const auto count = whole_number_in<std::uint64_t>(text.substr(slash + 1));
  if (slash == std::string_view::npos || !index || !count || *index >= *count)
    refuse_option("shard", "`I/N` with I below N, such as one of `0/4`, `1/4`, `2/4` and `3/4`", text);
  return {*index, *count};
}

void read_ply_range(std::string_view range, TablePlan& plan) {
  const auto read = [](std::string_view digits, std::uint32_t& ply) {
    const auto number = whole_number_in<std::uint32_t>(digits);
    ply = number.value_or(ply);
    return number || digits.empty();
  };
  const std::size_t dots = range.find("..");
  const std::string_view last = dots == std::string_view::npos ? range : range.substr(dots + 2);
  if (!read(range.substr(0, dots), plan.positions.first_ply) || !read(last, plan.positions.last_ply) ||
      plan.positions.first_ply > plan.positions.last_ply)
    refuse_option("ply", "a number or a rising range, such as `10`, `10..20`, `10..` or `..20`", range);
}

std::uint32_t positions_per_game(std::string_view text) {
  const std::uint32_t count = whole_number_in<std::uint32_t>(text).value_or(0);
  if (count == 0) refuse_option("per-game", "a whole number from 1 up", text);
  return count;
}

std::vector<std::string> default_fields(fields::Subject subject) {
  if (subject == fields::Subject::game) return {"file", "game", "White", "Black", "Date", "result", "plies", "moves"};
  return {"file", "game", "ply", "san", "uci", "fen", "result"};
}

}  // namespace

select::Selection selection_of(const ChoiceOptions& choice, FenStyle style) {
  select::Selection selection{.style = style};
  for (const std::string& condition : choice.conditions) selection.add(select::read_condition(condition));
  if (choice.sample) selection.sample = fraction_in(*choice.sample);
  if (choice.seed) selection.seed = count_in("seed", *choice.seed);
  if (choice.shard) selection.shard = shard_in(*choice.shard);
  if (choice.limit) selection.limit = count_in("limit", *choice.limit);
  return selection;
}

TableQuery table_query_of(fields::Subject subject, const RowOptions& rows, const ChoiceOptions& choice, FenStyle style,
                          bool ignores_variations) {
  if (rows.final_only && (rows.variations || !rows.plies.empty()))
    throw text::Failure(text::phrase("`--final` excludes `--{}`", rows.variations ? "variations" : "ply"));
  if (rows.variations && ignores_variations)
    throw text::Failure("`--variations` needs the variations that `--ignore-variations` leaves out");
  TablePlan plan{
      .subject = subject,
      .form = TablePlan::Form::columns,
      .columns = fields::columns_named(rows.fields.empty() ? default_fields(subject) : rows.fields, subject),
      .style = style,
      .partial = rows.partial,
      .positions = {.final_only = rows.final_only, .with_variations = rows.variations, .unique = rows.unique}};
  read_ply_range(rows.plies, plan);
  if (rows.per_game) plan.positions.per_game = positions_per_game(*rows.per_game);
  select::Selection selection = selection_of(choice, style);
  plan.positions.seed = selection.seed;
  if (!rows.fields.empty()) {
    for (const fields::Column& column : plan.columns) selection.watch_for_tag(column);
  }
  return {std::move(plan), std::move(selection)};
}

std::size_t index_of_choice(std::string_view option, const std::vector<std::string>& choices, std::string_view word) {
  const auto found = std::find(choices.begin(), choices.end(), word);
  if (found == choices.end()) refuse_option(option, text::listed(choices, "or"), word);
  return static_cast<std::size_t>(found - choices.begin());
}

}  // namespace pgnlint::table
