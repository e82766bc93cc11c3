#pragma once

#include "embedded/host.hpp"
#include "embedded/snippet.hpp"

namespace pgnlint::embedded {

/// The embedding must outlive it.
std::unique_ptr<Scanner> scanner_for(HostKind kind, const Embedding& embedding);

/// What is too large if a scanner cannot get past this line, such as "the row at line 7".
std::string unit_at(HostKind kind, std::uint64_t line);

}  // namespace pgnlint::embedded
