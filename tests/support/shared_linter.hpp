#pragma once

#include "lint/linter.hpp"

namespace pgnlint::tests {

/// To set up a linter takes a fuzzer longer than to run it. And what one text leaves in it must not change the next.
inline lint::Linter& shared_linter() {
  static lint::Linter linter;
  return linter;
}

}  // namespace pgnlint::tests
