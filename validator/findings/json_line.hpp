#pragma once

#include "pgnlint/finding.hpp"
#include "text/buffer.hpp"

namespace pgnlint::findings {

/// The offsets of a file that was converted to UTF-8 are not the file's own, and so are `null`.
void write_json_line(text::Buffer& out, const Finding& finding, std::string_view file, bool is_converted);

}  // namespace pgnlint::findings
