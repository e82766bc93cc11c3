#include "input/posix.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sched.h>
#endif

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <utility>

namespace pgnlint::input {
namespace {

Stamp to_stamp(const struct stat& status) {
#ifdef __APPLE__
  const timespec changed = status.st_ctimespec;
#else
  const timespec changed = status.st_ctim;
#endif
  return {static_cast<std::uint64_t>(status.st_dev),
          status.st_ino,
          static_cast<std::uint64_t>(status.st_size),
          changed.tv_sec * 1'000'000'000 + changed.tv_nsec,
          S_ISREG(status.st_mode),
          S_ISDIR(status.st_mode)};
}

}  // namespace

std::optional<Stamp> stamp_of(const Path& path) {
  struct stat status {};
  return ::stat(path.c_str(), &status) == 0 ? std::optional(to_stamp(status)) : std::nullopt;
}

bool is_hidden(const Path& path) { return path.filename().native().starts_with('.'); }

File File::open(const Path& path) {
  return {checked([&] { return ::open(path.c_str(), O_RDONLY | O_CLOEXEC); }), true};
}
File File::open_at_once(const Path& path) {
  const auto stamp = stamp_of(path);
  if (!stamp || stamp->is_regular) return open(path);
  return {checked([&] { return ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK); }), true};
}
File File::standard_input() { return {STDIN_FILENO, false}; }

File File::temporary() {
  const char* folder = std::getenv("TMPDIR");
  std::string name = std::string(folder == nullptr || *folder == '\0' ? "/tmp" : folder) + "/pgnlint-XXXXXX";
  File file(checked([&] { return ::mkstemp(name.data()); }), true);
  ::unlink(name.c_str());
  return file;
}

File::~File() {
  if (owned_) ::close(descriptor_);
}

std::size_t File::read(std::span<char> buffer) const {
  return static_cast<std::size_t>(checked([&] { return ::read(descriptor_, buffer.data(), buffer.size()); }));
}

bool File::has_input_within(std::chrono::milliseconds patience) const {
  pollfd wanted{.fd = descriptor_, .events = POLLIN, .revents = 0};
  return checked([&] { return ::poll(&wanted, 1, static_cast<int>(patience.count())); }) > 0;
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

std::FILE* File::as_c_stream() const {
  File copy(checked([&] { return ::fcntl(descriptor_, F_DUPFD_CLOEXEC, 0); }), true);
  std::FILE* stream = ::fdopen(copy.descriptor_, "rb");
  if (stream == nullptr) text::fail_with(errno);
  copy.owned_ = false;
  return stream;
}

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

}  // namespace pgnlint::input
