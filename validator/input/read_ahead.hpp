#pragma once

#include "input/errand.hpp"
#include "input/source.hpp"

namespace pgnlint::input {

/// A regular file from its start. Once its text is borrowed, the workers read it, a block each. It keeps the file open
/// only until its end is read, and adds what it gives to `bytes_read`.
std::unique_ptr<Source> read_ahead(std::shared_ptr<const File> file, const Crew& crew, std::uint64_t& bytes_read);

}  // namespace pgnlint::input
