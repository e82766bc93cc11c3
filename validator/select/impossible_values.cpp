#include "annotations/tag_values.hpp"
#include "select/read_condition.hpp"
#include "text/date.hpp"
#include "text/phrase.hpp"

namespace pgnlint::select {
namespace {

using game::TagName;
using text::phrase;

/// Its first and last moves may be cut.
bool fits_into_san(std::string_view moves) {
  if (moves.find_first_not_of("abcdefghKQRBNPO12345678x=+#@- ") != std::string_view::npos ||
      moves.find("  ") != std::string_view::npos)
    return false;
  const auto at = [&](std::size_t index) { return index < moves.size() ? moves[index] : ' '; };
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const bool is_number = is_digit(at(i)) && at(i - 1) == ' ' && at(i + 1) == ' ' && moves.size() > 1;
    const bool is_long =
        is_digit(at(i)) && is_letter(at(i - 1)) && at(i - 2) == ' ' && is_letter(at(i + 1)) && is_digit(at(i + 2));
    const bool lacks_sign = is_digit(at(i)) && (at(i + 1) == '-' || is_capital(at(i + 1)));
    if (is_number || is_long || lacks_sign || (at(i) == '=' && is_letter(at(i + 1)) && !is_capital(at(i + 1))))
      return false;
  }
  return true;
}

bool is_possible_date(std::string date) {
  std::replace_if(
      date.begin(), date.end(), [](char c) { return c == '-' || c == '/'; }, '.');
  return date.starts_with('?') || (date.find('?') < 4 && date.size() >= 4) ||
         (starts_with_year(date) && !text::read_date(date).dates.empty());
}

/// As the field has it: no sign, and each side in the order KQRBNP.
bool is_plain_material(std::string_view value) {
  for (const char letter : std::string_view("KQRBNPvKQRBNP")) {
    if (letter == 'v' && !value.starts_with('v')) return false;
    while (value.starts_with(letter)) value.remove_prefix(1);
  }
  return value.empty();
}

std::optional<std::string> why_no_position_has(const fields::Column& column, bool is_whole, std::string_view value,
                                               text::Spelling spelling) {
  const auto spaces = std::count(value.begin(), value.end(), ' ');
  if (column.name == "san" &&
      (spaces > 0 || !fits_into_san(value) || (is_whole && value.starts_with('-') != (value == "--"))))
    return "`san` is one move, as in `san=Nxf7+`: a capital for each piece, the letter O to castle, and no number or "
           "mark such as `!`";
  if (column.type() == fields::Type::board && (value.size() > 2 || !annotations::is_integer(value)))
    return phrase("`{}` is a list of numbers from 0 to 12, and {} asks where men stand", column.name,
                  spelled(spelling, "pieces", {"Nd5,pd6"}));
  if (!is_whole) return std::nullopt;
  if (column.name == "uci" && value.find('@') != 1 &&
      (value.size() < 4 || value.size() > 5 ||
       value.find_first_not_of("abcdefgh012345678qrnk") != std::string_view::npos))
    return "`uci` has the two squares of a move, as in `uci=e2e4`";
  if ((column.name.starts_with("fen") && spaces < 5) || (column.name.starts_with("epd") && spaces != 3 && spaces != 4))
    return phrase("`=` takes all the fields of `{}`, and {} finds a board", column.name, spelled(spelling, "position"));
  if (column.name == "material" && !is_plain_material(value))
    return phrase("`material` has the order KQRBNP, as in `KRPvKR`, and {} takes any order and patterns",
                  spelled(spelling, "material"));
  if (column.type() == fields::Type::hash &&
      (value.size() != 16 || value.find_first_not_of("0123456789abcdef") != std::string_view::npos))
    return "a hash has 16 hex digits in small letters, as in `463b96181691fc9c`";
  return std::nullopt;
}

std::optional<std::string> advice_on_range(const Condition::Comparison& comparison, std::string_view value,
                                           text::Spelling spelling) {
  for (const std::string_view link : {"..", "-", "–"}) {
    const std::size_t at = value.find(link);
    if (at == std::string_view::npos) continue;
    const std::string_view first = trim(value.substr(0, at));
    std::string last(trim(value.substr(at + link.size())));
    const bool is_date = comparison.kind == Condition::Kind::date;
    if (first.empty() || last.empty() || (is_date && !(starts_with_year(first) && starts_with_year(last)))) continue;
    if (!is_date && last.size() < first.size())
      last.insert(0, first.substr(0, first.size() - last.size()));  // `B90-99`
    const std::string& name = comparison.column.name;
    return "a range takes two conditions, as in " +
           spelled(spelling, "where", {phrase("{}>={}", name, first), phrase("{}<={}", name, last)});
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> why_no_game_has(const Condition::Comparison& comparison, Condition::Test test,
                                           std::string_view value, text::Spelling spelling) {
  const fields::Column& column = comparison.column;
  const bool is_whole = test == Condition::Test::equals;
  if (value.empty()) return std::nullopt;
  if (column.belongs_to_position()) return why_no_position_has(column, is_whole, value, spelling);
  if (column.name == "moves" && !fits_into_san(value))
    return "`moves` is SAN, as in `moves~e4 Nf6 O-O`: a capital for each piece, the letter O to castle, and no numbers "
           "or marks such as `!`";
  if (column.name == "moves_uci" &&
      value.find_first_of(value.find('@') == std::string_view::npos ? ".+x-KQRBNO" : ".+x-") != std::string_view::npos)
    return "`moves_uci` has the two squares of each move, and no numbers, as in `moves_uci~e2e4 e7e5`";
  if (column.name.ends_with("_fen") && is_whole && std::count(value.begin(), value.end(), ' ') < 5)
    return "`=` takes a FEN with all its fields, and `~` a part of one";

  const bool is_eco = column.known_tag == TagName::eco || column.name == "eco";
  const bool is_date = comparison.kind == Condition::Kind::date;
  if (!is_eco && !is_date && column.known_tag != TagName::white_elo && column.known_tag != TagName::black_elo)
    return std::nullopt;
  if (auto advice = advice_on_range(comparison, value, spelling)) return advice;
  if (test == Condition::Test::contains) return std::nullopt;
  if (is_whole && value.find(',') != std::string_view::npos) return "put `|` between the values";
  if (is_date && !is_possible_date(std::string(value))) return "a date is written `2020.06.30`, `2020.06` or `2020`";
  const std::string code = is_whole ? std::string(value) : std::string(value) + "00";
  if (is_eco && value != "?" && value != "*" && !annotations::is_eco_code(code.substr(0, 3)) &&
      (is_whole || value != "F"))
    return "a code runs from `A00` to `E99`, and `ECO~B9` finds all that start so";
  return std::nullopt;
}

}  // namespace pgnlint::select
