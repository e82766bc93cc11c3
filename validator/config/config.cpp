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

constexpr std::array<std::string_view, 6> top_keys{"include",  "exclude",          "fail-on",
                                                   "baseline", "per-path-disable", "override"};

class ConfigReader {
 public:
  explicit ConfigReader(Path path) : path_(std::move(path)) {}

  Config read() {
    config_.name = name_of(path_);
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
        phrase("{}:{}:{}: {}", text::shown_name(name_of(path_)), where.begin.line, where.begin.column, message));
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

  std::vector<embedded::Marks> marks(const toml::node& node) const {
    constexpr const char* form = R"(`between` takes a list of pairs, such as [["[pgn]", "[/pgn]"]])";
    if (!node.is_array()) fail(node.source(), form);
    std::vector<embedded::Marks> pairs;
    for (const toml::node& item : *node.as_array()) {
      if (!item.is_array() || item.as_array()->size() != 2) fail(item.source(), form);
      const std::vector<std::string> pair = list("between", item, check_mark);
      pairs.push_back({pair[0], pair[1]});
    }
    return pairs;
  }

  /// False for a key that is none of these.
  bool read_choice(std::string_view name, const toml::node& node, Choices& choices) const {
    if (name == "enable") {
      choices.enable = rules(name, node);
    } else if (name == "disable") {
      choices.disable = rules(name, node);
    } else if (name == "language") {
      choices.language = checked_word(name, node, language_named);
    } else if (name == "encoding") {
      choices.encoding = checked_word(name, node, encoding_named);
    } else if (name == "variant") {
      choices.variant = checked_word(name, node, variant_named);
    } else if (name == "side") {
      choices.side = checked_word(name, node, side_named);
    } else if (name == "require-tags") {
      choices.require_tags = list(name, node, check_tag_name);
    } else if (name == "column") {
      choices.column = word(name, node);
    } else if (name == "between") {
      choices.between = marks(node);
    } else if (name == "one-per-line") {
      if (!node.is_boolean()) fail(node.source(), "`one-per-line` takes true or false");
      choices.one_per_line = node.as_boolean()->get();
    } else {
      return false;
    }
    if (choices.one_per_line == true && choices.between && !choices.between->empty())
      fail(node.source(), "`between` and `one-per-line` exclude each other: give one of them an `[[override]]`");
    return true;
  }

  [[noreturn]] void fail_unknown(const toml::key& key, std::vector<std::string_view> known) const {
    known.insert(known.end(), {"enable", "disable", "language", "encoding", "variant", "side", "require-tags", "column",
                               "between", "one-per-line"});
    fail(key.source(),
         phrase("unknown key {}: did you mean `{}`?", backticked(key.str()), text::nearest(key.str(), known)));
  }

  void read_per_path(const toml::node& node) {
    if (!node.is_table())
      fail(node.source(), R"(`per-path-disable` is a table, with lines such as "old/**" = ["spelling"])");
    for (const auto& [pattern, names] : *node.as_table()) {
      config_.overrides.insert(config_.overrides.begin(),
                               {{PathPattern(std::string(pattern.str()))}, {.disable = rules(pattern.str(), names)}});
    }
  }

  void read_override(const toml::table& table) {
    Config::Override& added = config_.overrides.emplace_back();
    for (const auto& [key, node] : table) {
      if (key == "paths") {
        added.paths = patterns(key.str(), node);
      } else if (std::find(top_keys.begin(), top_keys.end(), key.str()) != top_keys.end()) {
        fail(key.source(), phrase("`{}` is for all files: move it above the first `[[override]]`", key.str()));
      } else if (!read_choice(key.str(), node, added.choices)) {
        fail_unknown(key, {"paths"});
      }
    }
    if (added.paths.empty()) fail(table.source(), R"(an `[[override]]` needs its files, as in paths = ["old/**"])");
  }

  void read_key(const toml::key& key, const toml::node& node) {
    const std::string_view name = key.str();
    if (name == "include") {
      config_.include = patterns(name, node);
    } else if (name == "exclude") {
      config_.exclude = patterns(name, node);
    } else if (name == "fail-on") {
      config_.fail_on = fail_on_named(checked_word(name, node, fail_on_named));
    } else if (name == "baseline") {
      if (word(name, node).empty()) fail(node.source(), "`baseline` takes the name of a file");
      config_.baseline = name_of(path_.parent_path() / word(name, node));
    } else if (name == "per-path-disable") {
      read_per_path(node);
    } else if (name == "override") {
      if (!node.is_array_of_tables()) fail(node.source(), "start each override with a line `[[override]]`");
      for (const toml::node& each : *node.as_array()) read_override(*each.as_table());
    } else if (!read_choice(name, node, config_.choices)) {
      fail_unknown(key, {top_keys.begin(), top_keys.end()});
    }
  }

  Path path_;
  Config config_;
};

}  // namespace

Config read_config(const Path& path) { return ConfigReader(path).read(); }

std::optional<Path> nearest_config_path(const Path& start) {
  const Path here = std::filesystem::current_path();
  for (Path folder = start;; folder = folder.parent_path()) {
    const Path path = folder / config_file_name;
    if (std::error_code ignored; std::filesystem::exists(path, ignored)) return path.lexically_proximate(here);
    if (!folder.has_relative_path()) return std::nullopt;
  }
}

}  // namespace pgnlint::config
