#include "config/config.hpp"

#include <toml++/toml.h>

#include "config/names.hpp"
#include "text/escape.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::config {
namespace {

using text::backticked;
using text::Failure;
using text::phrase;

class ConfigReader {
 public:
  explicit ConfigReader(Path path) : path_(std::move(path)) {}

  Config read() {
    config_.folder = std::filesystem::absolute(path_).lexically_normal().parent_path();
    try {
      const toml::table table = toml::parse(read_small_file(path_));
      for (const auto& [key, value] : table) read_key(key, value);
    } catch (const toml::parse_error& error) {
      fail(error.source(), text::printable(error.description()));
    }
    return std::move(config_);
  }

 private:
  [[noreturn]] void fail(const toml::source_region& where, const std::string& message) const {
    throw Failure(
        phrase("{}:{}:{}: {}", text::shown_name(path_.string()), where.begin.line, where.begin.column, message));
  }

  std::string word(std::string_view key, const toml::node& node) const {
    if (!node.is_string()) fail(node.source(), phrase("{} takes text in quotes", backticked(key)));
    return node.as_string()->get();
  }

  /// `validate` throws `Failure` for a bad word.
  template <typename Validate>
  std::string checked_word(std::string_view key, const toml::node& node, Validate validate) const {
    std::string value = word(key, node);
    try {
      validate(value);
    } catch (const Failure& failure) {
      fail(node.source(), failure.what());
    }
    return value;
  }

  template <typename Validate>
  std::vector<std::string> list(std::string_view key, const toml::node& node, Validate validate) const {
    if (!node.is_array()) fail(node.source(), phrase(R"({} takes a list, such as ["one", "two"])", backticked(key)));
    std::vector<std::string> words;
    for (const toml::node& item : *node.as_array()) words.push_back(checked_word(key, item, validate));
    return words;
  }

  std::vector<std::string> rules(std::string_view key, const toml::node& node) const {
    return list(key, node, check_rule_name);
  }

  std::vector<PathPattern> patterns(std::string_view key, const toml::node& node) const {
    const std::vector<std::string> words = list(key, node, [](const std::string& pattern) {
      if (pattern.empty()) throw Failure("a pattern cannot be empty");
    });
    return {words.begin(), words.end()};
  }

  void read_per_path(const toml::node& node) {
    if (!node.is_table())
      fail(node.source(), R"(`per-path-disable` is a table, with lines such as "old/**" = ["spelling"])");
    for (const auto& [pattern, names] : *node.as_table())
      config_.per_path.push_back({PathPattern(std::string(pattern.str())), rules(pattern.str(), names)});
  }

  void read_key(const toml::key& key, const toml::node& node) {
    const std::string_view name = key.str();
    if (name == "enable") {
      config_.enable = rules(name, node);
    } else if (name == "disable") {
      config_.disable = rules(name, node);
    } else if (name == "exclude") {
      config_.exclude = patterns(name, node);
    } else if (name == "fail-on") {
      config_.fail_on = fail_on_named(checked_word(name, node, fail_on_named));
    } else if (name == "language") {
      config_.language = checked_word(name, node, language_named);
    } else if (name == "encoding") {
      config_.encoding = checked_word(name, node, encoding_named);
    } else if (name == "per-path-disable") {
      read_per_path(node);
    } else {
      const std::string_view nearest =
          text::nearest(name, {"enable", "disable", "exclude", "fail-on", "language", "encoding", "per-path-disable"});
      fail(key.source(), phrase("unknown key {}: did you mean `{}`?", backticked(name), nearest));
    }
  }

  Path path_;
  Config config_;
};

}  // namespace

Config read_config(const Path& path) { return ConfigReader(path).read(); }

std::optional<Path> nearest_config_path() {
  const Path here = std::filesystem::current_path();
  for (Path folder = here;; folder = folder.parent_path()) {
    const Path path = folder / config_file_name;
    if (std::error_code ignored; std::filesystem::exists(path, ignored)) return path.lexically_proximate(here);
    if (!folder.has_relative_path()) return std::nullopt;
  }
}

Config nearest_config() {
  const std::optional<Path> path = nearest_config_path();
  return path ? read_config(*path) : Config();
}

}  // namespace pgnlint::config
