#include "input/windows.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <atomic>
#include <thread>

#include "text/failure.hpp"
#include "text/phrase.hpp"

namespace pgnlint::input {
namespace {

/// A network drive may refuse much more at once.
DWORD portion_of(std::size_t bytes) { return static_cast<DWORD>(std::min(bytes, std::size_t{4} << 20U)); }

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return ::GetFileType(handle) == FILE_TYPE_CHAR && ::GetConsoleMode(handle, &mode) != FALSE;
}

std::size_t read_bytes(HANDLE handle, std::span<char> buffer, OVERLAPPED* place) {
  DWORD count = 0;
  if (::ReadFile(handle, buffer.data(), portion_of(buffer.size()), &count, place) != FALSE) return count;
  const DWORD error = ::GetLastError();
  if (error != ERROR_BROKEN_PIPE && error != ERROR_HANDLE_EOF) fail_with_windows_error(error);
  return 0;
}

// A console's bytes are in a code page that may lack any letter, so it is read and written in UTF-16.

std::size_t read_console(HANDLE console, std::span<char> buffer) {
  static std::string typed;  // A process has one console.
  if (typed.empty()) {
    std::wstring line(8192, L'\0');
    DWORD units = 0;
    do {  // Ctrl-C breaks a read off, which is no end of the input.
      ::SetLastError(ERROR_SUCCESS);
      require(::ReadConsoleW(console, line.data(), static_cast<DWORD>(line.size()), &units, nullptr));
    } while (units == 0 && ::GetLastError() == ERROR_OPERATION_ABORTED);
    constexpr wchar_t control_z = 0x1A;
    if (units == 0 || line.front() == control_z) return 0;
    typed.resize(3 * std::size_t{units});
    typed.resize(
        static_cast<std::size_t>(::WideCharToMultiByte(CP_UTF8, 0, line.data(), static_cast<int>(units), typed.data(),
                                                       static_cast<int>(typed.size()), nullptr, nullptr)));
  }
  const std::size_t count = typed.copy(buffer.data(), buffer.size());
  typed.erase(0, count);
  return count;
}

void write_console(HANDLE console, std::string_view bytes) {
  while (!bytes.empty()) {
    std::wstring units;
    while (!bytes.empty() && units.size() < 8192) {
      const auto [code, length] = first_character(bytes);
      if (code >= 0x10000) units += static_cast<wchar_t>(0xD800 + ((code - 0x10000) >> 10U));
      units += static_cast<wchar_t>(code >= 0x10000 ? 0xDC00 + (code & 0x3FFU) : code);
      bytes.remove_prefix(length);
    }
    require(::WriteConsoleW(console, units.data(), static_cast<DWORD>(units.size()), nullptr, nullptr));
  }
}

std::uint64_t joined(DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; }

/// For the network drives that number no file.
std::uint64_t hash_of_name(HANDLE handle) {
  std::wstring record(UNICODE_STRING_MAX_CHARS + 2, L'\0');  // Its length, and then the name.
  ::GetFileInformationByHandleEx(handle, FileNameInfo, record.data(),
                                 static_cast<DWORD>(record.size() * sizeof(wchar_t)));
  return std::hash<std::wstring>()(record);
}

}  // namespace

void fail_with_windows_error(DWORD error) {
  switch (error) {
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
      throw text::Failure("another program holds it: close it there, and try again");
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
      text::fail_with(ENOENT);
    case ERROR_ACCESS_DENIED:
      text::fail_with(EACCES);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
      text::fail_with(ENOSPC);
    default:
      throw text::Failure(
          text::phrase("{} (Windows error {})", trim(std::system_category().message(static_cast<int>(error))), error));
  }
}

std::optional<File> try_to_open(const Path& path, DWORD access, DWORD disposition, DWORD flags,
                                SECURITY_ATTRIBUTES* security) {
  HANDLE handle = ::CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, security,
                                disposition, flags, nullptr);
  return handle != INVALID_HANDLE_VALUE ? std::optional<File>(std::in_place, handle, true) : std::nullopt;
}

Path unused_name_in(const Path& folder) {
  static std::atomic<std::uint64_t> next = ::GetTickCount64();
  return folder / text::phrase(".pgnlint-{}-{}", ::GetCurrentProcessId(), next++);
}

std::optional<Stamp> stamp_of(const Path& path) {
  if (path.generic_string().starts_with("//./pipe/")) return Stamp{};  // To open it would use up its connection.
  const auto file = try_to_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  return file ? std::optional(file->stamp()) : std::nullopt;
}

bool is_hidden(const Path& path) {
  const DWORD attributes = ::GetFileAttributesW(path.c_str());
  return path.filename().native().starts_with(L'.') ||
         (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_HIDDEN) != 0);
}

File File::open(const Path& path) {
  if (auto file = try_to_open(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN)) return *std::move(file);
  const DWORD error = ::GetLastError();
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) text::fail_with(EISDIR);
  fail_with_windows_error(error);
}

File File::open_at_once(const Path& path) { return open(path); }
File File::standard_input() { return {::GetStdHandle(STD_INPUT_HANDLE), false}; }

File File::temporary() {
  std::wstring folder(MAX_PATH + 1, L'\0');
  folder.resize(::GetTempPathW(MAX_PATH + 1, folder.data()));
  const Path path = unused_name_in(folder);
  auto file =
      try_to_open(path, GENERIC_READ | GENERIC_WRITE, CREATE_NEW, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
  if (!file) fail_with_windows_error();
  return *std::move(file);
}

File::~File() {
  if (owned_) ::CloseHandle(descriptor_);
}

std::size_t File::read(std::span<char> buffer) const {
  if (is_console(descriptor_)) return read_console(descriptor_, buffer);
  std::size_t count = read_bytes(descriptor_, buffer, nullptr);
  // An empty write to a pipe, which some programs make, is no end of it.
  while (count == 0 && ::PeekNamedPipe(descriptor_, nullptr, 0, nullptr, nullptr, nullptr) != FALSE)
    count = read_bytes(descriptor_, buffer, nullptr);
  return count;
}

bool File::has_input_within(std::chrono::milliseconds patience) const {
  const auto is_empty_pipe = [&] {
    DWORD waiting = 0;
    return ::PeekNamedPipe(descriptor_, nullptr, 0, nullptr, &waiting, nullptr) != FALSE && waiting == 0;
  };
  // A pipe may hold only 4 KiB, and the shortest sleep is 15 ms, so a busy writer is waited for awake.
  const auto start = std::chrono::steady_clock::now();
  while (is_empty_pipe()) {
    const auto waited = std::chrono::steady_clock::now() - start;
    if (waited >= patience) return false;
    ::Sleep(waited < std::chrono::milliseconds(1) ? 0 : 1);
  }
  return true;
}

std::size_t File::read_at(std::uint64_t offset, std::span<char> buffer) const {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
  return read_bytes(descriptor_, buffer, &place);
}

void File::write(std::string_view bytes) const {
  if (is_console(descriptor_)) return write_console(descriptor_, bytes);
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    if (::WriteFile(descriptor_, bytes.data(), portion_of(bytes.size()), &count, nullptr) != FALSE) continue;
    const DWORD error = ::GetLastError();
    if (error == ERROR_BROKEN_PIPE || error == ERROR_NO_DATA || error == ERROR_PIPE_NOT_CONNECTED) throw ReaderGone();
    fail_with_windows_error(error);
  }
}

Stamp File::stamp() const {
  BY_HANDLE_FILE_INFORMATION facts{};
  if (::GetFileType(descriptor_) != FILE_TYPE_DISK || ::GetFileInformationByHandle(descriptor_, &facts) == FALSE)
    return {};
  const std::uint64_t number = joined(facts.nFileIndexHigh, facts.nFileIndexLow);
  const bool is_folder = (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  return {.device = facts.dwVolumeSerialNumber,
          .inode = number != 0 ? number : hash_of_name(descriptor_),
          .size = joined(facts.nFileSizeHigh, facts.nFileSizeLow),
          .changed = static_cast<std::int64_t>(
              joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime)),
          .is_regular = !is_folder,
          .is_folder = is_folder};
}

std::FILE* File::as_c_stream() const {
  HANDLE copy = nullptr;
  require(::DuplicateHandle(::GetCurrentProcess(), descriptor_, ::GetCurrentProcess(), &copy, 0, FALSE,
                            DUPLICATE_SAME_ACCESS));
  std::FILE* stream = ::_fdopen(::_open_osfhandle(reinterpret_cast<std::intptr_t>(copy), _O_RDONLY | _O_BINARY), "rb");
  if (stream == nullptr) text::fail_with(errno);
  return stream;
}

unsigned usable_cores() { return std::max(std::thread::hardware_concurrency(), 1U); }

}  // namespace pgnlint::input
