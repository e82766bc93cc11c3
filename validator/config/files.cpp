#include "config/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "text/escape.hpp"
#include "text/failure.hpp"
#include "text/file_kind.hpp"

namespace pgnlint::config {
namespace {

std::FILE* open_to_read(const Path& path) {
#ifdef _WIN32
  return ::_wfopen(path.c_str(), L"rb");
#else
  return std::fopen(path.c_str(), "rb");
#endif
}

}  // namespace

Path plain_absolute(const Path& path) {
  const Path plain = std::filesystem::absolute(path.empty() ? "." : path).lexically_normal();
  return plain.has_filename() ? plain : plain.parent_path();
}

Path real_path(const Path& path) {
  std::error_code error;
  const Path whole = std::filesystem::absolute(path, error);
  Path real = std::filesystem::weakly_canonical(whole, error);
  return error ? whole.lexically_normal() : real;
}

std::string read_small_file(const Path& path) try {
  constexpr std::size_t most_bytes = std::size_t{1} << 30U;
  const auto close = [](std::FILE* file) { static_cast<void>(std::fclose(file)); };
  // A stream of libc++ would take a failed read for the file's end.
  const std::unique_ptr<std::FILE, decltype(close)> file(open_to_read(path));
  if (!file) text::fail_with(errno);
  std::string text;
  std::array<char, 16384> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    text.append(block.data(), count);
    if (text.size() > most_bytes) throw text::Failure("it is too large");
  }
  if (std::ferror(file.get()) != 0) text::fail_with(errno);
  if (const auto wide = text::wide_encoding_of(text))
    throw text::Failure("it is in " + std::string(text::name_of(*wide)) + ": save it as UTF-8");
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
