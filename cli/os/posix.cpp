#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <cstring>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "os/os.hpp"
#include "output/system.hpp"

namespace pgnlint::cli::os {
namespace {

std::atomic<const char*> farewell{};

extern "C" void on_fatal_signal(int signal) {
  output::remove_unfinished_files();
  if (const char* text = farewell.load()) [[maybe_unused]]
    const auto written = ::write(STDERR_FILENO, text, std::strlen(text));
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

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

std::vector<std::string> expand(const std::string& path) { return {path}; }
input::Path path_at(const std::string& /*host*/, const std::string& path) { return path; }
bool is_started_by_click() { return false; }

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace pgnlint::cli::os
