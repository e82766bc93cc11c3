#pragma once

#include <optional>
#include <string>
#include <vector>

#include "embedded/host.hpp"

namespace pgnlint::config {

/// How to read and judge a file, by name: what the top of pgnlint.toml, each `[[override]]` and the flags can all say.
/// What is empty leaves an earlier choice alone.
struct Choices {
  std::vector<std::string> enable{};
  std::vector<std::string> disable{};
  std::string language{};
  std::string encoding{};
  std::string variant{};
  std::string side{};
  std::optional<std::vector<std::string>> require_tags{};
  std::optional<std::string> column{};
  std::optional<std::vector<embedded::Marks>> between{};
  std::optional<bool> one_per_line{};
};

}  // namespace pgnlint::config
