#pragma once

#include <string>

#include "base/language.hpp"
#include "options/arguments.hpp"
#include "pgnlint/variant.hpp"

// The names that both flags and `pgnlint.toml` take. An unknown one throws a `Failure` that offers the nearest.
namespace pgnlint::cli {

void check_rule_name(const std::string& name);
FailOn fail_on_named(const std::string& name);
const Language& language_named(const std::string& name);
Variant variant_named(const std::string& name);
/// Empty for an encoding that is read without being named.
std::string encoding_named(const std::string& name);

/// In small letters with hyphens, as `--variant` is usually given it.
std::string flag_name_of(Variant variant);

}  // namespace pgnlint::cli
