#pragma once

namespace pgnlint::text {

/// The instructions that this machine has beyond those of every x86-64.
struct Processor {
  bool has_ssse3 = false;
  bool has_avx2_and_bmi2 = false;
};

/// All false on other machines, and before it is initialized, which only costs speed.
extern const Processor processor;

}  // namespace pgnlint::text
