#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif
#ifdef __APPLE__
#include <copyfile.h>
#endif

#include <array>
#include <atomic>
#include <cerrno>
#include <cstring>
#include <mutex>
#include <system_error>
#include <vector>

#include "input/posix.hpp"
#include "output/system.hpp"
#include "text/failure.hpp"

namespace pgnlint::output {
namespace {

using input::checked;
using input::Path;

/// The names that a signal handler must clear away. The list only grows, so the handler may walk it at any time.
struct TemporaryName {
  std::atomic<const char*> name{};
  TemporaryName* next = nullptr;
};
std::atomic<TemporaryName*> temporary_names{};
std::mutex names_mutex;  // Python may write on several threads.

Path behind_symlinks(Path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int i = 0; i < most_links && std::filesystem::is_symlink(path, error); ++i) {
    path = path.parent_path() / std::filesystem::read_symlink(path, error);
  }
  return path;
}

std::string link_to(int descriptor) { return "/proc/self/fd/" + std::to_string(descriptor); }

/// A file without a name cannot be left behind, not even by SIGKILL. -1 where the system has none.
int open_unnamed([[maybe_unused]] const Path& folder, [[maybe_unused]] mode_t mode) {
#ifdef O_TMPFILE
  const int descriptor = ::open(folder.empty() ? "." : folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
  if (descriptor < 0 || ::access(link_to(descriptor).c_str(), F_OK) == 0) return descriptor;
  ::close(descriptor);
#endif
  return -1;
}

/// Extended attributes hold a file's labels, its origin and its access control list.
void copy_attributes([[maybe_unused]] const Path& from, [[maybe_unused]] int to) {
#ifdef __linux__
  std::vector<char> names(XATTR_LIST_MAX);
  const ssize_t names_size = ::listxattr(from.c_str(), names.data(), names.size());
  if (names_size < 0) return;
  ::fremovexattr(to, "system.posix_acl_access");  // The folder's default, which the old file may not have had.
  std::vector<char> value(XATTR_SIZE_MAX);
  for (const char* name = names.data(); name < names.data() + names_size; name += std::strlen(name) + 1) {
    const ssize_t size = ::getxattr(from.c_str(), name, value.data(), value.size());
    if (size < 0 || ::fsetxattr(to, name, value.data(), static_cast<std::size_t>(size), 0) == 0) continue;
    // Some are the system's alone to set.
    if (errno != EPERM && errno != EACCES && errno != ENOTSUP) text::fail_with(errno);
  }
#elif defined(__APPLE__)
  if (::access(from.c_str(), R_OK) != 0) return;
  const input::File old = input::File::open(from);
  if (::fcopyfile(old.descriptor(), to, nullptr, COPYFILE_ACL | COPYFILE_XATTR) != 0 && errno != EPERM &&
      errno != ENOTSUP)
    text::fail_with(errno);
#endif
}

}  // namespace

input::File standard_output() { return {STDOUT_FILENO, false}; }
input::File standard_error() { return {STDERR_FILENO, false}; }

std::optional<unsigned> terminal_width(const input::File& file) {
  if (::isatty(file.descriptor()) == 0) return std::nullopt;
  winsize size{};
  return ::ioctl(file.descriptor(), TIOCGWINSZ, &size) == 0 && size.ws_col != 0 ? size.ws_col : 80U;
}

Replacement::Replacement(const Path& path) : target_(behind_symlinks(path)) {
  struct stat old {};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  // /dev/stdout may lead to a plain file, which the shell has opened and we must not replace.
  is_direct_ = exists && (!S_ISREG(old.st_mode) || path == "/dev/stdout" || path.parent_path() == "/dev/fd");
  if (is_direct_) {
    file_ = {checked([&] { return ::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC); }), true};
    return;
  }
  if (exists) checked([&] { return ::access(target_.c_str(), W_OK); });
  const mode_t mode = exists ? 0600 : 0666;
  int descriptor = open_unnamed(target_.parent_path(), mode);
  if (descriptor < 0) {
    take_name();
    descriptor = ::open(temporary_name_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
  }
  if (descriptor < 0) {
    const int error = errno;
    drop_name();
    text::fail_with(error);
  }
  file_ = {descriptor, true};
  if (!exists) return;
  // Only root may give a file away, and some file systems have no modes. The content matters more.
  if (::fchown(descriptor, old.st_uid, old.st_gid) != 0) [[maybe_unused]]
    const int ignored = ::fchown(descriptor, static_cast<uid_t>(-1), old.st_gid);
  ::fchmod(descriptor, old.st_mode & 07777U);
}

Replacement::~Replacement() {
  if (!temporary_name_.empty()) ::unlink(temporary_name_.c_str());
  drop_name();
}

void Replacement::take_name() {
  const std::lock_guard lock(names_mutex);
  const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
  temporary_name_ = target_.parent_path() / (".pgnlint-" + std::to_string(::getpid()) + "-" + std::to_string(now));
  TemporaryName* slot = temporary_names;
  if (slot == nullptr || slot->name != nullptr) temporary_names = slot = new TemporaryName{nullptr, slot};
  *(name_slot_ = &slot->name) = temporary_name_.c_str();
}

void Replacement::drop_name() {
  if (name_slot_ != nullptr) *std::exchange(name_slot_, nullptr) = nullptr;
  temporary_name_.clear();
}

void Replacement::set_aside(bool syncs) {
  if (is_direct_ || std::exchange(is_set_aside_, true)) return;
  copy_attributes(target_, file_.descriptor());
  if (syncs && ::fsync(file_.descriptor()) != 0 && errno != EINVAL) text::fail_with(errno);
  if (temporary_name_.empty()) {
    take_name();
    checked([&] {
      return ::linkat(AT_FDCWD, link_to(file_.descriptor()).c_str(), AT_FDCWD, temporary_name_.c_str(),
                      AT_SYMLINK_FOLLOW);
    });
  }
  file_ = {{}, false};
}

void Replacement::rename() {
  checked([&] { return ::rename(temporary_name_.c_str(), target_.c_str()); });
  drop_name();
}

void remove_unfinished_files() {
  for (const TemporaryName* each = temporary_names; each != nullptr; each = each->next) {
    if (const char* path = each->name) ::unlink(path);
  }
}

}  // namespace pgnlint::output
