#include <windows.h>

#include "native/ctrl_c.hpp"

namespace pgnlint::python {
namespace {

BOOL WINAPI count_and_pass_on(DWORD event) {
  if (event == CTRL_C_EVENT) count_ctrl_c();
  return FALSE;
}

template <typename Function>
Function* of_kernel(const char* name) {
  return reinterpret_cast<Function*>(
      reinterpret_cast<void*>(::GetProcAddress(::GetModuleHandleW(L"kernel32.dll"), name)));
}

bool is_processes_own(UINT code_page) { return code_page == CP_ACP || code_page == CP_OEMCP; }

int WINAPI widen(UINT code_page, DWORD flags, LPCCH bytes, int byte_count, LPWSTR units, int room) {
  static auto* const convert = of_kernel<decltype(widen)>("MultiByteToWideChar");
  return convert(is_processes_own(code_page) ? CP_UTF8 : code_page, flags, bytes, byte_count, units, room);
}

int WINAPI narrow(UINT code_page, DWORD flags, LPCWCH units, int unit_count, LPSTR bytes, int room, LPCCH stand_in,
                  LPBOOL has_stood_in) {
  static auto* const convert = of_kernel<decltype(narrow)>("WideCharToMultiByte");
  if (is_processes_own(code_page)) return convert(CP_UTF8, 0, units, unit_count, bytes, room, nullptr, nullptr);
  return convert(code_page, flags, units, unit_count, bytes, room, stand_in, has_stood_in);
}

}  // namespace

void begin_counting_ctrl_c() { ::SetConsoleCtrlHandler(count_and_pass_on, TRUE); }
void end_counting_ctrl_c() { ::SetConsoleCtrlHandler(count_and_pass_on, FALSE); }

// The engine's names are UTF-8, and `std::filesystem` converts them by the process's code page. The program's manifest
// makes that UTF-8, but Python's does not. So within this module, these take the place of the two imported functions.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,cert-dcl37-c,cert-dcl51-cpp)
extern "C" {
decltype(widen)* __imp_MultiByteToWideChar = widen;
decltype(narrow)* __imp_WideCharToMultiByte = narrow;
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,cert-dcl37-c,cert-dcl51-cpp)

}  // namespace pgnlint::python
