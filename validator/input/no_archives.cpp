// Stands in for decompress.cpp and zip.cpp where their libraries would only add to a download.

#include "input/decompress.hpp"
#include "input/zip.hpp"
#include "text/failure.hpp"

namespace pgnlint::input {

constexpr const char* cannot_unpack = "this build of pgnlint unpacks no file";

std::unique_ptr<Source> decompress(std::unique_ptr<Source> /*source*/, Compression /*compression*/) {
  throw text::Failure(cannot_unpack);
}

void for_each_zip_member(const File& /*archive*/, std::uint64_t& /*bytes_read*/,
                         const std::function<bool(const std::string&)>& /*is_wanted*/, const MemberVisitor& /*visit*/) {
  throw text::Failure(cannot_unpack);
}

}  // namespace pgnlint::input
