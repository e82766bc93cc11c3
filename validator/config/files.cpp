#include "config/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>

#include "text/escape.hpp"
#include "text/failure.hpp"

namespace pgnlint::config {

Path real_path(const Path& path) {
  std::error_code error;
  const Path whole = std::filesystem::absolute(path, error);
  Path real = std::filesystem::weakly_canonical(whole, error);
  return error ? whole.lexically_normal() : real;
}

std::string read_small_file(const Path& path) try {
  constexpr std::size_t most_bytes = std::size_t{1} << 30U;
  std::ifstream file(path, std::ios::binary);
  std::string text;
  for (std::array<char, 16384> block{}; file.read(block.data(), block.size()).gcount() > 0;) {
    text.append(block.data(), static_cast<std::size_t>(file.gcount()));
    if (text.size() > most_bytes) throw text::Failure("it is too large");
  }
  if (!file.eof()) text::fail_with(errno);
  return text;
} catch (const text::Failure& failure) {
  throw text::Failure(text::shown_name(name_of(path)) + ": " + failure.what());
}

std::string relative_name(const std::string& name, const std::string& folder) {
  namespace fs = std::filesystem;
  const Path base = folder.empty() ? fs::current_path() : fs::absolute(folder).lexically_normal();
  return fs::absolute(name.empty() ? "." : name).lexically_normal().lexically_proximate(base).generic_string();
}

}  // namespace pgnlint::config
