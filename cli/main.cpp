#include "commands/commands.hpp"
#include "os/os.hpp"

int main(int argc, char** argv) {
  pgnlint::cli::os::prepare_process();
  return static_cast<int>(pgnlint::cli::commands::run_program({argv + std::min(argc, 1), argv + argc}));
}
