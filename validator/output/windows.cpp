#include <thread>
#include <vector>

#include "input/windows.hpp"
#include "output/system.hpp"
#include "text/failure.hpp"

namespace pgnlint::output {
namespace {

using input::fail_with_windows_error;
using input::require;
using input::try_to_open;

/// Such a file vanishes with the process, however that ends. Not every file system can do that.
bool mark_for_deletion(const input::File& file, bool is_marked) {
  FILE_DISPOSITION_INFO disposition{static_cast<BOOLEAN>(is_marked)};
  return ::SetFileInformationByHandle(file.descriptor(), FileDispositionInfo, &disposition, sizeof disposition) !=
         FALSE;
}

/// Empty where the file system has none.
std::vector<char> permissions_of(const input::Path& path) {
  DWORD bytes = 0;
  ::GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &bytes);
  if (bytes == 0 && ::GetLastError() == ERROR_ACCESS_DENIED) fail_with_windows_error();
  std::vector<char> permissions(bytes);
  if (bytes > 0)
    require(::GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, permissions.data(), bytes, &bytes));
  return permissions;
}

/// A virus scanner or the search index often holds a new file for a moment.
void rename_patiently(const input::Path& from, const input::Path& to) {
  for (int tries = 1;
       ::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == FALSE; ++tries) {
    const DWORD error = ::GetLastError();
    // We have seen that we may replace the file, so a refusal means that it is open.
    if (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION) fail_with_windows_error(error);
    if (tries == 20) fail_with_windows_error(ERROR_SHARING_VIOLATION);
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
}

}  // namespace

input::File standard_output() { return {::GetStdHandle(STD_OUTPUT_HANDLE), false}; }
input::File standard_error() { return {::GetStdHandle(STD_ERROR_HANDLE), false}; }

std::optional<unsigned> terminal_width(const input::File& file) {
  DWORD mode = 0;
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  // A console that would print escape sequences as they are is treated as a file.
  const bool is_terminal = ::GetConsoleMode(file.descriptor(), &mode) != FALSE &&
                           ::SetConsoleMode(file.descriptor(), mode | ENABLE_PROCESSED_OUTPUT |
                                                                   ENABLE_VIRTUAL_TERMINAL_PROCESSING) != FALSE &&
                           ::GetConsoleScreenBufferInfo(file.descriptor(), &screen) != FALSE;
  return is_terminal ? std::optional(static_cast<unsigned>(screen.srWindow.Right - screen.srWindow.Left + 1))
                     : std::nullopt;
}

void remove_unfinished_files() {}  // They vanish with the process.

Replacement::Replacement(const input::Path& path) : target_(path) {
  const std::optional<input::Stamp> old = input::stamp_of(path);
  if (old && old->is_folder) text::fail_with(EISDIR);
  is_direct_ = old && !old->is_regular;
  if (old) {
    auto writable = try_to_open(path, is_direct_ ? GENERIC_WRITE : GENERIC_WRITE | DELETE);
    if (!writable) fail_with_windows_error();
    if (is_direct_) {
      file_ = *std::move(writable);
      return;
    }
    target_ = config::real_path(path);
  }
  std::vector<char> permissions = old ? permissions_of(target_) : std::vector<char>();
  SECURITY_ATTRIBUTES security{sizeof security, permissions.empty() ? nullptr : permissions.data(), FALSE};
  constexpr DWORD kept =
      FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_ENCRYPTED | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
  const DWORD attributes = old ? ::GetFileAttributesW(target_.c_str()) : 0;
  if (attributes == INVALID_FILE_ATTRIBUTES) fail_with_windows_error();
  const input::Path temporary = input::unused_name_in(target_.parent_path());
  auto created = try_to_open(temporary, GENERIC_WRITE | DELETE, CREATE_NEW, attributes & kept, &security);
  if (!created) fail_with_windows_error();
  file_ = *std::move(created);
  temporary_name_ = temporary.string();
  vanishes_ = mark_for_deletion(file_, true);
}

Replacement::~Replacement() {
  file_ = {{}, false};
  if (!temporary_name_.empty()) ::DeleteFileW(input::Path(temporary_name_).c_str());
}

void Replacement::set_aside(bool syncs) {
  if (is_direct_ || std::exchange(is_set_aside_, true)) return;
  if (syncs) require(::FlushFileBuffers(file_.descriptor()));
  if (vanishes_ && !mark_for_deletion(file_, false)) fail_with_windows_error();
  file_ = {{}, false};
}

void Replacement::rename() {
  rename_patiently(temporary_name_, target_);
  temporary_name_.clear();
}

}  // namespace pgnlint::output
