#include "table/read_condition.hpp"

#include "text/failure.hpp"
#include "text/ordering.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"
#include "variants/variants.hpp"

namespace pgnlint::table {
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
  const auto* end =
      std::find_if(text.begin(), text.end(), [](char c) { return !is_letter(c) && !is_digit(c) && c != '_'; });
  return {text.begin(), end};
}

bool starts_as_condition(std::string_view text) {
  const std::string_view name = leading_name(text = trim(text));
  const bool is_known =
      std::any_of(fields().begin(), fields().end(), [&](const Field& each) { return each.name == name; }) ||
      (game::find_tag_name(name) && is_capital(name.front()));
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

class ConditionReader {
 public:
  explicit ConditionReader(std::string_view text) : whole_(text) {}

  Condition read() {
    const std::size_t sign = whole_.find_first_of(operator_characters);
    if (sign == std::string_view::npos)
      refuse("write a field, an operator and a value, in quotes for the shell, as in `--where 'white_elo>=2000'`");
    const std::string_view names = trim(whole_.substr(0, sign));
    const std::string_view rest = take_operator(names, whole_.substr(sign));
    const std::vector<std::string_view> values = alternatives_in(rest);
    Condition condition{operator_.test, operator_.is_negated};
    for (const std::string_view name : alternatives_in(names)) {
      Condition::Comparison& comparison =
          condition.comparisons.emplace_back(Condition::Comparison{column_for(name), {}});
      for (const std::string_view value : values) comparison.values.push_back(value_for(comparison.column, value));
      condition.stage = std::max(condition.stage, comparison.column.stage());
    }
    return condition;
  }

 private:
  [[noreturn]] void refuse(std::string_view advice) const {
    throw Failure(phrase("cannot use the condition {}: {}", backticked(whole_), advice));
  }

  std::string_view take_operator(std::string_view names, std::string_view text) {
    const std::string_view sign = text.substr(0, text.find_first_not_of(operator_characters));
    const std::string_view rest = trim(text.substr(sign.size()));
    for (const auto& [foreign, ours] : foreign_signs) {
      if (sign == foreign) refuse(phrase("write {}", backticked(phrase("{}{}{}", names, ours, rest))));
    }
    const auto* found =
        std::find_if(operators.begin(), operators.end(), [&](const Operator& each) { return each.sign == sign; });
    if (found == operators.end() || rest.find_first_of(operator_characters) == 0)
      refuse(
          "the operators are `=`, `!=`, `<`, `<=`, `>`, `>=`, `~` and `!~`; put a value that starts like one in "
          "quotes");
    operator_ = *found;
    return rest;
  }

  /// Quotes keep blanks and a `|` in a value.
  std::vector<std::string_view> alternatives_in(std::string_view text) const {
    std::vector<std::string_view> alternatives;
    for (;;) {
      text = trim(text);
      const std::size_t close = text.starts_with('"') || text.starts_with('\'') ? text.find(text.front(), 1) : 0;
      const std::size_t bar = text.find('|', close == std::string_view::npos ? 0 : close);
      const std::string_view written = trim(text.substr(0, bar));
      const bool is_quoted = close > 0 && close == written.size() - 1;
      if (!is_quoted && (holds_another_condition(written) || (!alternatives.empty() && starts_as_condition(written))))
        refuse("give each condition a `--where` of its own; all must hold, and `|` joins only fields or values");
      alternatives.push_back(is_quoted ? written.substr(1, written.size() - 2) : written);
      if (bar == std::string_view::npos) return alternatives;
      text.remove_prefix(bar + 1);
    }
  }

  Column column_for(std::string_view name) const {
    if (name.empty() || is_digit(name.front())) refuse("a field comes first, as in `white_elo>=2000`");
    if (name.find_first_of(",&") != std::string_view::npos) refuse("join fields with `|`, as in `White|Black~carlsen`");
    try {
      return column_named(name, Subject::game);
    } catch (const Failure& failure) {
      refuse(failure.what());
    }
  }

  std::string value_for(const Column& column, std::string_view value) const {
    const bool is_search = operator_.test == Condition::Test::contains;
    if (value.empty() && operator_.test != Condition::Test::equals)
      refuse(phrase("a value must follow `{}`", operator_.sign));
    if (!value.empty() && !column.is_tag() && !is_search) {
      if (column.field->choices != nullptr) return choice_for(*column.field, value);
      if (column.field->type != Type::text && !text::is_number(value))
        refuse(phrase("`{}` is a number, and {} is none", column.name, backticked(value)));
    }
    std::string room;
    return std::string(comparable(value, column, operator_.test, room));
  }

  std::string choice_for(const Field& field, std::string_view value) const {
    if (operator_.test != Condition::Test::equals)
      refuse(phrase("`{}` has no order: write `=` or `!=`, and `|` between the values", field.name));
    if (const auto variant = field.name == "variant" ? variants::find(value) : std::nullopt)
      return variants::flag_name_of(*variant);
    const std::vector<std::string> choices = field.choices();
    for (const std::string& choice : choices) {
      if (same_ignoring_case(choice, value)) return choice;
    }
    constexpr std::size_t most_listed = 9;
    const std::string advice =
        choices.size() <= most_listed
            ? "it is " + text::listed(choices, "or")
            : phrase("did you mean `{}`?", text::nearest(value, {choices.begin(), choices.end()}));
    refuse(phrase("`{}` is never {}: {}", field.name, backticked(value), advice));
  }

  std::string_view whole_;
  Operator operator_{};
};

}  // namespace

Condition read_condition(std::string_view text) { return ConditionReader(text).read(); }

}  // namespace pgnlint::table
