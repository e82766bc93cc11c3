#pragma once

#include <windows.h>

#include "input/file.hpp"

namespace pgnlint::input {

/// Throws a `Failure` in the words that other systems have for the same cause.
[[noreturn]] void fail_with_windows_error(DWORD error = ::GetLastError());

inline void require(BOOL has_succeeded) {
  if (has_succeeded == FALSE) fail_with_windows_error();
}

/// Other programs may go on using the file. Nothing if it fails, and `GetLastError` then says why.
std::optional<File> try_to_open(const Path& path, DWORD access, DWORD disposition = OPEN_EXISTING, DWORD flags = 0,
                                SECURITY_ATTRIBUTES* security = nullptr);
/// A name in that folder that no other file has.
Path unused_name_in(const Path& folder);

}  // namespace pgnlint::input
