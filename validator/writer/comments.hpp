#pragma once

#include "writer/line_filler.hpp"

namespace pgnlint::writer {

/// Refills a comment's lines, and keeps its paragraphs.
void write_comment(std::string_view body, LineFiller& lines);

/// Each line behind a `%`.
void write_escape_lines(std::string_view text, LineFiller& lines);

}  // namespace pgnlint::writer
