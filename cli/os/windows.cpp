// pgnlint.manifest makes UTF-8 the code page of the process, so its arguments and narrow paths are in that.

#include <atomic>
#include <cstdlib>
#include <cstring>

#include "input/windows.hpp"
#include "os/os.hpp"
#include "output/system.hpp"

namespace pgnlint::cli::os {
namespace {

std::atomic<const char*> farewell{};

BOOL WINAPI on_interrupt(DWORD /*event*/) {
  DWORD written = 0;
  if (const char* text = farewell.load())
    ::WriteFile(output::standard_error().descriptor(), text, static_cast<DWORD>(std::strlen(text)), &written, nullptr);
  return FALSE;  // Windows then ends the process, and deletes its unfinished files.
}

}  // namespace

void prepare_process() {
  ::SetConsoleCtrlHandler(on_interrupt, TRUE);
  // A shell keeps the letter case that was typed, and paths are compared with this one.
  std::error_code ignored;
  std::filesystem::current_path(expand(std::filesystem::current_path(ignored).string()).front(), ignored);
}

void set_farewell(const char* text) { farewell = text; }

bool is_started_by_click() {
  DWORD process = 0;
  return ::GetConsoleProcessList(&process, 1) == 1 && output::terminal_width(output::standard_output());
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace pgnlint::cli::os
