#include "report/unique_fingerprints.hpp"

#include "findings/fingerprint.hpp"

namespace pgnlint::cli::report {

void UniqueFingerprints::start_file(std::string path) {
  path_ = std::move(path);
  occurrences_ = decltype(occurrences_)();
  count_ = 0;
}

std::string UniqueFingerprints::next(std::uint64_t fingerprint) {
  // Far more than any service shows. Past that, a finding's place in the file keeps it unique in bounded memory.
  constexpr std::size_t most_remembered = 200'000;
  ++count_;
  const bool is_remembered = occurrences_.size() < most_remembered || occurrences_.contains(fingerprint);
  const std::uint64_t occurrence = is_remembered ? occurrences_[fingerprint]++ : count_;
  return findings::to_hex(
      findings::Fingerprint().add(path_).add(findings::to_hex(fingerprint)).add(std::to_string(occurrence)).value());
}

}  // namespace pgnlint::cli::report
