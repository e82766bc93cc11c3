#include <cstdio>
#include <cstdlib>

#include "support/invariants.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {  // NOLINT(readability-identifier-naming)
  const std::string broken =
      pgnlint::tests::broken_promise({bytes, size}, pgnlint::lint::Format::PGNLINT_FUZZED_FORMAT);
  if (broken.empty()) return 0;
  std::fprintf(stderr, "broken promise: %s\n", broken.c_str());
  std::abort();
}
