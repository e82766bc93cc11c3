#include "findings/fingerprint.hpp"

#include "text/phrase.hpp"

namespace pgnlint::findings {

std::string to_hex(std::uint64_t fingerprint) { return text::phrase("{:016x}", fingerprint); }

}  // namespace pgnlint::findings
