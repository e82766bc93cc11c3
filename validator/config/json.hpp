#pragma once

#include <nlohmann/json.hpp>

#include "text/failure.hpp"
#include "text/unicode.hpp"

// The JSON library is slow to compile, so few files should include this.
namespace pgnlint::config {

using Json = nlohmann::json;

/// `keep` may drop values as they are parsed. Throws `Failure`.
inline Json parse_json(std::string_view text, const Json::parser_callback_t& keep = nullptr) {
  constexpr int deepest = 16;
  try {
    return Json::parse(text, [&](int depth, Json::parse_event_t event, Json& value) {
      if (depth > deepest) throw text::Failure("the JSON is nested too deeply");
      return !keep || keep(depth, event, value);
    });
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw text::Failure("not valid JSON: " + text::printable(message.substr(message.find("] ") + 2, 200)));
  }
}

/// Null if the key is missing or its value is null.
inline const Json* member(const Json& object, const char* key) {
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

}  // namespace pgnlint::config
