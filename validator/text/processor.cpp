#include "text/processor.hpp"

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace pgnlint::text {
namespace {

// `__builtin_cpu_supports` needs a runtime library that not every toolchain has.
Processor ask_processor() noexcept {
  Processor found;
#ifdef __x86_64__
  unsigned eax = 0;
  unsigned ebx = 0;
  unsigned ecx = 0;
  unsigned edx = 0;
  __get_cpuid(1, &eax, &ebx, &ecx, &edx);
  found.has_ssse3 = (ecx & bit_SSSE3) != 0;
  if ((ecx & bit_OSXSAVE) == 0) return found;
  __asm__("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
  const bool system_saves_wide_registers = (eax & 6U) == 6U;
  constexpr unsigned wanted = bit_AVX2 | bit_BMI | bit_BMI2;
  found.has_avx2_and_bmi2 =
      system_saves_wide_registers && __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) != 0 && (ebx & wanted) == wanted;
#endif
  return found;
}

}  // namespace

const Processor processor = ask_processor();

}  // namespace pgnlint::text
