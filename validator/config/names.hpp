#pragma once

#include <string>
#include <vector>

#include "base/language.hpp"
#include "embedded/host.hpp"
#include "pgnlint/variant.hpp"

// The names that both flags and `pgnlint.toml` take. An unknown one throws a `Failure` that offers the nearest.
namespace pgnlint::config {

/// The least finding that fails a run.
enum class FailOn : std::uint8_t { warning, error, never };

void check_rule_name(const std::string& name);
FailOn fail_on_named(const std::string& name);
const Language& language_named(const std::string& name);
Variant variant_named(const std::string& name);
Color side_named(const std::string& name);
void check_tag_name(const std::string& name);
void check_mark(const std::string& mark);
/// Each opening mark is followed by its closing one.
std::vector<embedded::Marks> pairs_of(const std::vector<std::string>& marks);
/// Empty for an encoding that is read without being named.
std::string encoding_named(const std::string& name);

/// As `variant_named` takes them.
std::vector<std::string> variant_names();

}  // namespace pgnlint::config
