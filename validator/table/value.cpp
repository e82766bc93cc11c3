#include "table/value.hpp"

namespace pgnlint::table {
namespace {

std::optional<std::string_view> text_of(const Value& value) {
  if (const auto* view = std::get_if<std::string_view>(&value)) return *view;
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  return std::nullopt;
}

/// Empty for anything but a list.
std::string joined(const Value& value) {
  std::string text;
  if (const auto* numbers = std::get_if<std::vector<unsigned>>(&value)) {
    for (const unsigned number : *numbers) text += (text.empty() ? "" : " ") + std::to_string(number);
  } else if (const auto* texts = std::get_if<std::vector<std::string>>(&value)) {
    for (const std::string& each : *texts) text += (text.empty() ? "" : "; ") + each;
  }
  return text;
}

}  // namespace

void write_json(text::JsonWriter& json, const Value& value) {
  if (const auto text = text_of(value)) {
    json.text(*text);
  } else if (const auto* literal = std::get_if<Literal>(&value)) {
    json.literal(literal->text);
  } else if (const auto* numbers = std::get_if<std::vector<unsigned>>(&value)) {
    json.open('[');
    for (const unsigned number : *numbers) json.number(number);
    json.close(']');
  } else if (const auto* texts = std::get_if<std::vector<std::string>>(&value)) {
    json.open('[');
    for (const std::string& each : *texts) json.text(each);
    json.close(']');
  } else {
    json.null();
  }
}

void write_csv(text::Buffer& out, const Value& value) {
  if (const auto text = text_of(value)) {
    text::append_csv_text(out, *text);
  } else if (const auto* literal = std::get_if<Literal>(&value)) {
    out += literal->text;
  } else {
    text::append_csv_text(out, joined(value));
  }
}

std::string to_words(const Value& value) {
  if (const auto* literal = std::get_if<Literal>(&value))
    return literal->text == "true" ? "yes" : literal->text == "false" ? "no" : literal->text;
  const std::string words = text::shown(text_of(value).value_or(joined(value)));
  return words.empty() ? "none" : words;
}

}  // namespace pgnlint::table
