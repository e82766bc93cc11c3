#pragma once

#include "input/source.hpp"

namespace pgnlint::input {

/// Gives the source's text in UTF-8. Bytes that are no text in the encoding become U+FFFD, and fail the read at its
/// end. With `exactly`, it fails as soon as converting back would not give the same bytes.
std::unique_ptr<Source> transcode(std::unique_ptr<Source> source, const std::string& encoding, bool exactly);

/// The same bytes. Fails at their end if they are UTF-8 with more than ASCII, which converting them would garble.
std::unique_ptr<Source> refusing_utf8(std::unique_ptr<Source> source, const std::string& encoding);

}  // namespace pgnlint::input
