#include "select/read_condition.hpp"

#include "text/failure.hpp"
#include "text/ordering.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"
#include "variants/variants.hpp"

namespace pgnlint::select {
namespace {

using text::backticked;
using text::Failure;
using text::phrase;

struct Operator {
  std::string_view sign;
  Condition::Test test;
  bool is_negated = false;
};

constexpr std::string_view operator_characters = "=!<>~";
constexpr std::array operators{
    Operator{"=", Condition::Test::equals},   Operator{"!=", Condition::Test::equals, true},
    Operator{"<", Condition::Test::less},     Operator{"<=", Condition::Test::less_or_equal},
    Operator{">", Condition::Test::greater},  Operator{">=", Condition::Test::greater_or_equal},
    Operator{"~", Condition::Test::contains}, Operator{"!~", Condition::Test::contains, true},
};
// As other languages write them, and ours.
constexpr std::array<std::array<std::string_view, 2>, 8> foreign_signs{
    {{"==", "="}, {"===", "="}, {"!==", "!="}, {"<>", "!="}, {"=>", ">="}, {"=<", "<="}, {"=~", "~"}, {"~=", "~"}}};

std::string_view leading_name(std::string_view text) {
  const auto end =
      std::find_if(text.begin(), text.end(), [](char c) { return !is_letter(c) && !is_digit(c) && c != '_'; });
  return {text.begin(), end};
}

bool starts_as_condition(std::string_view text) {
  const std::string_view name = leading_name(text = trim(text));
  const bool is_known = fields::find_field(name) != nullptr || (name.size() >= 3 && is_capital(name.front()));
  return is_known && trim(text.substr(name.size())).find_first_of(operator_characters) == 0;
}

bool holds_another_condition(std::string_view value) {
  for (std::size_t at = 0; at < value.size(); ++at) {
    if (std::string_view(" ,;&|").find(value[at]) != std::string_view::npos &&
        starts_as_condition(value.substr(at + 1)))
      return true;
  }
  return false;
}

bool is_range(std::string_view value) {
  const std::size_t dots = value.find("..");
  return dots != std::string_view::npos && dots > 0 && is_digit(value[dots - 1]) && dots + 2 < value.size();
}

struct Alternative {
  std::string_view text;
  bool is_quoted;
};

class ConditionReader {
 public:
  ConditionReader(std::string_view text, text::Spelling spelling) : whole_(text), spelling_(spelling) {}

  Condition read() {
    const std::size_t sign = whole_.find_first_of(operator_characters);
    if (sign == std::string_view::npos)
      refuse(phrase("write a field, an operator and a value{}, as in {}", is_flag() ? ", in quotes for the shell" : "",
                    spelled(spelling_, "where", {"white_elo>=2000"})));
    const std::string_view names = trim(whole_.substr(0, sign));
    const std::string_view rest = take_operator(names, whole_.substr(sign));
    const std::vector<Alternative> values = alternatives_in(rest);
    Condition condition{operator_.test, operator_.is_negated};
    for (const Alternative& name : alternatives_in(names)) {
      const fields::Column column = column_for(name.text);
      Condition::Comparison& comparison =
          condition.comparisons.emplace_back(Condition::Comparison{column, kind_of(column)});
      for (const Alternative& value : values) comparison.add(operand_for(comparison, value), operator_.test);
      condition.stage = std::max(condition.stage, comparison.column.stage());
    }
    return condition;
  }

 private:
  [[noreturn]] void refuse(std::string_view advice) const {
    throw Failure(phrase("cannot use the condition {}: {}", backticked(whole_), advice));
  }

  bool is_flag() const { return spelling_ == text::Spelling::flag; }
  std::string two_conditions() const { return spelled(spelling_, "where", {"white_elo>=2000", "white_elo<2200"}); }

  std::string_view take_operator(std::string_view names, std::string_view text) {
    std::string_view sign = text.substr(0, text.find_first_not_of(operator_characters));
    const std::size_t search = sign.find('~');
    const bool seeks_promotion = (names == "moves" || names == "san") && search != std::string_view::npos &&
                                 trim(text.substr(search + 1)).starts_with('=');
    if (seeks_promotion) sign = sign.substr(0, search + 1);
    const std::string_view rest = trim(text.substr(sign.size()));
    for (const auto& [foreign, ours] : foreign_signs) {
      if (sign == foreign) refuse(phrase("write {}", backticked(phrase("{}{}{}", names, ours, rest))));
    }
    const auto found =
        std::find_if(operators.begin(), operators.end(), [&](const Operator& each) { return each.sign == sign; });
    if (found == operators.end() || (rest.find_first_of(operator_characters) == 0 && !seeks_promotion))
      refuse(
          "the operators are `=`, `!=`, `<`, `<=`, `>`, `>=`, `~` and `!~`; put a value that starts like one in "
          "quotes");
    operator_ = *found;
    return rest;
  }

  /// What stands in quotes is text, and is taken as it is.
  std::vector<Alternative> alternatives_in(std::string_view text) const {
    std::vector<Alternative> alternatives;
    for (;;) {
      text = trim(text);
      const std::size_t close = text.starts_with('"') || text.starts_with('\'') ? text.find(text.front(), 1) : 0;
      const std::size_t bar = text.find('|', close == std::string_view::npos ? 0 : close);
      const std::string_view written = trim(text.substr(0, bar));
      const bool is_quoted = close > 0 && close == written.size() - 1;
      if (!is_quoted && (holds_another_condition(written) || (!alternatives.empty() && starts_as_condition(written))))
        refuse(phrase("give each condition {}; all must hold, and \"any of\" is written `speed=blitz|rapid`",
                      is_flag() ? "a `--where` of its own" : "a place of its own in a list"));
      alternatives.push_back({is_quoted ? written.substr(1, written.size() - 2) : written, is_quoted});
      if (bar == std::string_view::npos) return alternatives;
      text.remove_prefix(bar + 1);
    }
  }

  fields::Column column_for(std::string_view name) const {
    if (name.empty() || is_digit(name.front())) refuse("a field comes first, as in `white_elo>=2000`");
    if (name.find_first_of(",&") != std::string_view::npos) refuse("join fields with `|`, as in `White|Black~carlsen`");
    try {
      return fields::column_named(name, fields::Subject::position);
    } catch (const Failure& failure) {
      refuse(failure.what());
    }
  }

  bool is_search() const { return operator_.test == Condition::Test::contains; }
  bool is_order() const { return !is_search() && operator_.test != Condition::Test::equals; }

  void refuse_range(std::string_view value) const {
    if ((!is_search() && is_range(value)) || (is_order() && value.find_first_of("<>") != std::string_view::npos))
      refuse("a range takes two conditions, as in " + two_conditions());
  }

  void refuse_pattern(std::string_view value) const {
    if (value.size() > 1 && (value.starts_with('^') || value.starts_with('*') || value.ends_with('*')))
      refuse("there are no patterns: `~` finds a part of a text, and a value in `\"` is taken as it is");
  }

  Condition::Operand operand_for(const Condition::Comparison& comparison, const Alternative& written) const {
    const fields::Column& column = comparison.column;
    const std::string_view value = written.text;
    if (value.empty() && operator_.test != Condition::Test::equals)
      refuse(phrase("a value must follow `{}`", operator_.sign));
    if (!written.is_quoted) refuse_pattern(value);
    if (!written.is_quoted || !column.is_tag()) {
      if (const auto advice = why_no_game_has(comparison, operator_.test, value, spelling_)) refuse(*advice);
    }
    if (!written.is_quoted) refuse_range(value);
    const bool is_typed = !value.empty() && !column.is_tag() && !is_search();
    if (is_typed && (column.field->choices != nullptr || column.type() == fields::Type::boolean))
      return {choice_for(*column.field, value), false};
    const bool is_rating = column.known_tag == game::TagName::white_elo || column.known_tag == game::TagName::black_elo;
    const bool wants_number = column.type() == fields::Type::integer || column.type() == fields::Type::decimal ||
                              column.type() == fields::Type::integer_list;
    if (((is_typed && wants_number) || (is_rating && is_order())) && !text::is_number(value))
      refuse(phrase("`{}` is a number, and {} is none", column.name, backticked(value)));
    std::string room;
    const std::string_view text = comparable(value, comparison.kind, operator_.test, room);
    if (comparison.kind == Condition::Kind::date && is_order() && !starts_with_year(text))
      refuse("a date is written `2020.06.30`, `2020.06` or `2020`");
    return {std::string(text), !written.is_quoted && comparison.kind == Condition::Kind::any && text::is_number(text)};
  }

  std::string choice_for(const fields::Field& field, std::string_view value) const {
    if (operator_.test != Condition::Test::equals)
      refuse(phrase("`{}` has no order: write `=` or `!=`, and `|` between the values", field.name));
    if (const auto variant = field.name == "variant" ? variants::find(value) : std::nullopt)
      return variants::flag_name_of(*variant);
    const auto choices = field.choices != nullptr ? field.choices() : std::vector<std::string>{"true", "false"};
    for (const std::string& choice : choices) {
      if (same_ignoring_case(choice, value)) return choice;
    }
    constexpr std::size_t most_listed = 9;
    const std::string advice = choices.size() <= most_listed ? "it is " + text::listed(choices, "or")
                                                             : text::advice_on(value, {choices.begin(), choices.end()},
                                                                               "`pgnlint rules` lists the rules");
    refuse(phrase("`{}` is never {}: {}", field.name, backticked(value), advice));
  }

  std::string_view whole_;
  text::Spelling spelling_;
  Operator operator_{};
};

}  // namespace

Condition read_condition(std::string_view text, text::Spelling spelling) {
  return ConditionReader(text, spelling).read();
}

}  // namespace pgnlint::select
