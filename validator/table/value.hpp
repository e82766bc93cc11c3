#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "text/json_writer.hpp"

namespace pgnlint::table {

/// A number, or `true` or `false`.
struct Literal {
  std::string text;
};

/// One cell of a row.
using Value = std::variant<std::monostate, Literal, std::string, std::string_view, std::vector<unsigned>,
                           std::vector<std::string>>;

template <typename Number>
Value number_value(Number number) {
  return Literal{std::to_string(number)};
}
inline Value truth_value(bool truth) { return Literal{truth ? "true" : "false"}; }

void write_json(text::JsonWriter& json, const Value& value);
void write_csv(text::Buffer& out, const Value& value);
/// For people: "none" for no value.
std::string to_words(const Value& value);

}  // namespace pgnlint::table
