#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>

namespace pgnlint::cli::report {

/// Makes one file's fingerprints differ from each other, and from those of other files, as CI services need.
class UniqueFingerprints {
 public:
  void start_file(std::string path);
  std::string next(std::uint64_t fingerprint);

 private:
  std::string path_;
  std::unordered_map<std::uint64_t, std::uint64_t> occurrences_;
  std::uint64_t count_ = 0;
};

}  // namespace pgnlint::cli::report
