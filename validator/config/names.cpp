#include "config/names.hpp"

#include <algorithm>

#include "encoding/converter.hpp"
#include "rules/catalogue.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"
#include "variants/variants.hpp"

namespace pgnlint::config {
namespace {

[[noreturn]] void fail(std::string_view what, const std::string& name, const std::vector<std::string_view>& known,
                       const std::string& more = "") {
  throw text::Failure(text::phrase("unknown {} {}: did you mean `{}`?{}", what, text::backticked(name),
                                   text::nearest(name, known), more));
}

}  // namespace

void check_rule_name(const std::string& name) {
  if (rules::rules_named(name).empty()) throw text::Failure(rules::unknown_rule_message(name));
}

FailOn fail_on_named(const std::string& name) {
  const std::vector<std::string_view> levels{"warning", "error", "never"};
  const auto found = std::find(levels.begin(), levels.end(), name);
  if (found == levels.end()) fail("level", name, levels);
  return static_cast<FailOn>(found - levels.begin());
}

const Language& language_named(const std::string& name) {
  if (const Language* language = find_language(name)) return *language;
  std::vector<std::string_view> names;
  std::vector<std::string> codes;
  for (const Language& language : languages()) {
    names.insert(names.end(), {language.code(), language.name()});
    codes.emplace_back(language.code());
  }
  fail("language", name, names, " There are " + text::listed(codes, "and"));
}

Variant variant_named(const std::string& name) {
  if (const auto variant = variants::find(name)) return *variant;
  const std::vector<std::string> names = variant_names();
  fail("variant", name, {names.begin(), names.end()});
}

Color side_named(const std::string& name) {
  if (same_ignoring_case(name, "white")) return Color::white;
  if (same_ignoring_case(name, "black")) return Color::black;
  throw text::Failure("the side is `white` or `black`, not " + text::backticked(name));
}

void check_tag_name(const std::string& name) {
  const auto fits = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  if (name.empty() || !std::all_of(name.begin(), name.end(), fits))
    throw text::Failure(text::backticked(name) + " is no tag's name, which has only letters, digits and `_`");
}

void check_mark(const std::string& mark) {
  if (mark.empty()) throw text::Failure("a mark cannot be empty");
}

std::vector<embedded::Marks> pairs_of(const std::vector<std::string>& marks) {
  if (marks.size() % 2 != 0) throw text::Failure("`--between` takes two marks, as in `--between '[pgn]' '[/pgn]'`");
  std::for_each(marks.begin(), marks.end(), check_mark);
  std::vector<embedded::Marks> pairs;
  for (std::size_t i = 0; i < marks.size(); i += 2) pairs.push_back({marks[i], marks[i + 1]});
  return pairs;
}

std::string encoding_named(const std::string& name) {
  for (const std::string_view automatic : {"", "auto", "utf-8", "utf8", "utf-16", "utf16", "utf-32"}) {
    if (same_ignoring_case(name, automatic)) return "";
  }
  std::string known = same_ignoring_case(name, "latin-1") ? "latin1" : name;
  // A slash would ask iconv to drop or guess characters.
  if (name.find('/') == std::string::npos && encoding::decoder_of(known)) return known;
  fail("encoding", name,
       {"utf-8", "windows-1250", "windows-1251", "windows-1252", "windows-1253", "iso-8859-1", "iso-8859-2", "koi8-r",
        "cp866", "shift_jis", "gbk"},
       " The manual's page Input lists them");
}

std::vector<std::string> variant_names() {
  std::vector<std::string> names(variants::all.size());
  std::transform(variants::all.begin(), variants::all.end(), names.begin(), variants::flag_name_of);
  return names;
}

}  // namespace pgnlint::config
