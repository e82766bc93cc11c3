#pragma once

namespace pgnlint::cli::commands {

enum class Status : unsigned char { clean = 0, findings = 1, trouble = 2 };

}  // namespace pgnlint::cli::commands
