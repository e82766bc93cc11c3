#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace pgnlint::encoding {

/// Converts text piece by piece. It appends to `out`, and leaves in `in` what it could not convert. False if that is
/// invalid, not just incomplete.
using Converter = std::function<bool(std::string_view& in, std::string& out)>;

// To and from UTF-8. Each is empty for an encoding that the system lacks.
Converter decoder_of(const std::string& encoding);
Converter encoder_of(const std::string& encoding);

}  // namespace pgnlint::encoding
