#pragma once

#include "input/archive_kind.hpp"
#include "input/zip.hpp"

namespace pgnlint::input {

/// Visits the members of an archive that is cut short. It has lost the list at its end, which libzip needs, but each
/// member has a header of its own (section 4.3.7 of PKWARE's APPNOTE.TXT).
void salvage_zip_members(const File& archive, std::uint64_t& bytes_read, const MemberVisitor& visit);

}  // namespace pgnlint::input
