#include <fcntl.h>
#include <fnmatch.h>
#include <iconv.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sched.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <fstream>
#include <system_error>
#include <thread>
#include <utility>

#include "base/characters.hpp"
#include "os/os.hpp"
#include "text/failure.hpp"

namespace pgnlint::cli::os {
namespace {

// What a signal handler must clear away. A run replaces at most a report, a baseline and a game file at one time.
std::array<std::atomic<const char*>, 4> temporary_names{};
std::atomic<const char*> farewell{};

[[noreturn]] void fail() {
  std::string cause = std::generic_category().message(errno);
  cause.front() = to_small(cause.front());
  throw Failure(cause);
}

template <typename Call>
auto checked(Call call) {
  for (;;) {
    const auto result = call();
    if (result >= 0) return result;
    if (errno == EPIPE) throw ReaderGone();
    if (errno == EAGAIN) {  // Another program has made our pipe or terminal non-blocking.
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    } else if (errno != EINTR) {
      fail();
    }
  }
}

Stamp to_stamp(const struct stat& status) {
#ifdef __APPLE__
  const timespec changed = status.st_ctimespec;
#else
  const timespec changed = status.st_ctim;
#endif
  return {static_cast<std::uint64_t>(status.st_dev), status.st_ino, static_cast<std::uint64_t>(status.st_size),
          changed.tv_sec * 1'000'000'000 + changed.tv_nsec, S_ISREG(status.st_mode)};
}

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

extern "C" void on_fatal_signal(int signal) {
  for (const auto& name : temporary_names) {
    if (const char* path = name.load()) ::unlink(path);
  }
  if (const char* text = farewell.load()) [[maybe_unused]]
    const auto written = ::write(STDERR_FILENO, text, std::strlen(text));
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

std::optional<Stamp> stamp_of(const Path& path) {
  struct stat status {};
  return ::stat(path.c_str(), &status) == 0 ? std::optional(to_stamp(status)) : std::nullopt;
}

File File::open(const Path& path) {
  return {checked([&] { return ::open(path.c_str(), O_RDONLY | O_CLOEXEC); }), true};
}
File File::standard_input() { return {STDIN_FILENO, false}; }
File File::standard_output() { return {STDOUT_FILENO, false}; }
File File::standard_error() { return {STDERR_FILENO, false}; }

File File::temporary() {
  const std::string folder = environment("TMPDIR");
  std::string name = (folder.empty() ? "/tmp" : folder) + "/pgnlint-XXXXXX";
  File file(checked([&] { return ::mkstemp(name.data()); }), true);
  ::unlink(name.c_str());
  return file;
}

File::File(File&& other) noexcept : descriptor_(other.descriptor_), owned_(std::exchange(other.owned_, false)) {}

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  std::swap(owned_, other.owned_);
  return *this;
}

File::~File() {
  if (owned_) ::close(descriptor_);
}

std::size_t File::read(std::span<char> buffer) const {
  return static_cast<std::size_t>(checked([&] { return ::read(descriptor_, buffer.data(), buffer.size()); }));
}

std::size_t File::read_at(std::uint64_t offset, std::span<char> buffer) const {
  return static_cast<std::size_t>(
      checked([&] { return ::pread(descriptor_, buffer.data(), buffer.size(), static_cast<off_t>(offset)); }));
}

void File::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    bytes.remove_prefix(
        static_cast<std::size_t>(checked([&] { return ::write(descriptor_, bytes.data(), bytes.size()); })));
  }
}

Stamp File::stamp() const {
  struct stat status {};
  return ::fstat(descriptor_, &status) == 0 ? to_stamp(status) : Stamp{};
}

std::optional<unsigned> File::terminal_width() const {
  if (::isatty(descriptor_) == 0) return std::nullopt;
  winsize size{};
  return ::ioctl(descriptor_, TIOCGWINSZ, &size) == 0 && size.ws_col != 0 ? size.ws_col : 80U;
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
    drop_name();
    fail();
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
  const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
  temporary_name_ = target_.parent_path() / (".pgnlint-" + std::to_string(::getpid()) + "-" + std::to_string(now));
  for (auto& slot : temporary_names) {
    if (const char* free = nullptr; slot.compare_exchange_strong(free, temporary_name_.c_str())) break;
  }
}

void Replacement::drop_name() {
  for (auto& slot : temporary_names) {
    const char* ours = temporary_name_.c_str();
    slot.compare_exchange_strong(ours, nullptr);
  }
  temporary_name_.clear();
}

void Replacement::commit(const std::optional<Stamp>& expected) {
  if (is_direct_) return;
  // Without this, a crash of the machine could leave the new name on an empty file.
  if (::fsync(file_.descriptor_) != 0 && errno != EINVAL) fail();
  if (expected && stamp_of(target_) != expected) throw Failure("it was changed meanwhile, and is left as it is");
  if (temporary_name_.empty()) {
    take_name();
    checked([&] {
      return ::linkat(AT_FDCWD, link_to(file_.descriptor_).c_str(), AT_FDCWD, temporary_name_.c_str(),
                      AT_SYMLINK_FOLLOW);
    });
  }
  checked([&] { return ::rename(temporary_name_.c_str(), target_.c_str()); });
  drop_name();
}

bool Converter::knows(const std::string& encoding) {
  try {
    const Converter trial(encoding, "UTF-8");
    return true;
  } catch (const Failure&) {
    return false;
  }
}

Converter::Converter(const std::string& from, const std::string& to)
    : handle_(nullptr, [](void* handle) { ::iconv_close(static_cast<iconv_t>(handle)); }) {
  iconv_t handle = ::iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(handle) == -1) throw Failure("this system does not know that encoding");
  handle_.reset(handle);
}

bool Converter::convert(std::string_view& in, std::string& out) {
  char* next = const_cast<char*>(in.data());  // iconv does not write there.
  std::size_t left = in.size();
  int error = E2BIG;
  while (left > 0 && error == E2BIG) {
    std::array<char, 16384> buffer;
    char* end = buffer.data();
    std::size_t room = buffer.size();
    error = ::iconv(static_cast<iconv_t>(handle_.get()), &next, &left, &end, &room) == static_cast<std::size_t>(-1)
                ? errno
                : 0;
    out.append(buffer.data(), end);
  }
  in = {next, left};
  return error != EILSEQ;
}

void prepare_process() {
  // A closed pipe and a file size limit then come as errors, which we can clean up after.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, on_fatal_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
#ifdef __GLIBC__
  // Batches come and go by the thousand. Keeping their memory saves a page fault for every 4 KiB.
  ::mallopt(M_MMAP_THRESHOLD, 4 << 20);
  ::mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
}

void set_farewell(const char* text) { farewell = text; }

unsigned usable_cores() {
  unsigned cores = std::thread::hardware_concurrency();
#ifdef __linux__
  if (cpu_set_t allowed; ::sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    cores = static_cast<unsigned>(CPU_COUNT(&allowed));
  unsigned quota = 0;
  unsigned period = 0;
  if (std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period && period != 0)
    cores = std::min(cores, (quota + period - 1) / period);
#endif
  return std::max(cores, 1U);
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool name_matches(const std::string& pattern, const std::string& name) {
  return ::fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

}  // namespace pgnlint::cli::os
