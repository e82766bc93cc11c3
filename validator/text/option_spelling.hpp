#pragma once

#include <string>
#include <vector>

namespace pgnlint::text {

/// How a front end writes an option: as `--per-game`, as Python's `per_game`, or as a key of pgnlint.toml.
enum class Spelling : unsigned char { flag, keyword, key };

/// For a message, in backticks. With values it is an example of how to set the option.
std::string spelled(Spelling spelling, std::string_view option, const std::vector<std::string>& values = {});

/// The same for an option without a value: `--overwrite`, `overwrite=True`.
inline std::string switched_on(Spelling spelling, std::string_view option) {
  std::string words = spelled(spelling, option);
  return spelling == Spelling::keyword ? words.insert(words.size() - 1, "=True") : words;
}

}  // namespace pgnlint::text
