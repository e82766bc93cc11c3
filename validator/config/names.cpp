#include "config/names.hpp"

#include "os/os.hpp"
#include "rules/catalogue.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"
#include "variants/variants.hpp"

namespace pgnlint::cli {
namespace {

[[noreturn]] void fail(std::string_view what, const std::string& name, const std::vector<std::string_view>& known,
                       const std::string& more = "") {
  throw Failure(text::phrase("unknown {} {}: did you mean `{}`?{}", what, text::backticked(name),
                             text::nearest(name, known), more));
}

}  // namespace

void check_rule_name(const std::string& name) {
  if (rules::rules_named(name).empty()) throw Failure(rules::unknown_rule_message(name));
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
  std::vector<std::string> names(variants::all.size());
  std::transform(variants::all.begin(), variants::all.end(), names.begin(), flag_name_of);
  fail("variant", name, {names.begin(), names.end()});
}

std::string encoding_named(const std::string& name) {
  for (const std::string_view automatic : {"", "auto", "utf-8", "utf8", "utf-16", "utf16", "utf-32"}) {
    if (same_ignoring_case(name, automatic)) return "";
  }
  std::string known = same_ignoring_case(name, "latin-1") ? "latin1" : name;
  // A slash would ask iconv to drop or guess characters.
  if (name.find('/') == std::string::npos && os::Converter::knows(known)) return known;
  fail("encoding", name,
       {"utf-8", "windows-1250", "windows-1251", "windows-1252", "windows-1253", "iso-8859-1", "iso-8859-2", "koi8-r",
        "cp866", "shift_jis", "gbk"},
       " `iconv -l` lists them all");
}

std::string flag_name_of(Variant variant) {
  std::string name(variants::name_of(variant));
  for (char& c : name) c = c == ' ' ? '-' : to_small(c);
  return name;
}

}  // namespace pgnlint::cli
