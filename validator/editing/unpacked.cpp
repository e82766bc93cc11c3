#include "editing/unpacked.hpp"

#include <array>

#include "input/decompress.hpp"
#include "input/inputs.hpp"
#include "input/zip.hpp"
#include "text/failure.hpp"
#include "text/file_kind.hpp"
#include "text/unicode.hpp"

namespace pgnlint::editing {
namespace {

void read_unpacked(std::string_view name, std::unique_ptr<input::Source> packed, std::size_t most_bytes,
                   Unpacked& found) {
  found.name = text::to_utf8(text::without_compression(name.substr(name.rfind('/') + 1)));
  auto peeked = std::make_unique<input::PeekedSource>(std::move(packed));
  const auto compression = input::compression_of(peeked->head());
  const std::unique_ptr<input::Source> source =
      compression ? decompress(std::move(peeked), *compression) : std::move(peeked);
  std::array<char, 65536> block{};
  while (const std::size_t count = source->read(block)) {
    found.is_too_large = found.bytes.size() + count > most_bytes;
    if (found.is_too_large) return found.bytes.clear();
    found.bytes.append(block.data(), count);
  }
}

void read_member(input::Source& zip, const std::string& wanted, std::size_t most_bytes, Unpacked& found) {
  const auto is_wanted = [&](const std::string& name) {
    return wanted.empty() ? input::format_of(name).has_value() : text::to_utf8(name) == wanted;
  };
  const auto visit = [&](const std::string& name, std::unique_ptr<input::Source> content) {
    found.members.push_back(text::to_utf8(name));
    try {
      if (found.members.size() == 1) read_unpacked(name, std::move(content), most_bytes, found);
    } catch (const text::Failure& failure) {
      found.trouble = failure.what();
    }
  };
  std::uint64_t bytes_read = 0;
  for_each_zip_member(copy_to_temporary_file(zip), bytes_read, is_wanted, visit);
}

}  // namespace

std::optional<Unpacked> unpacked(const std::string& name, std::string_view file, const std::string& member,
                                 std::size_t most_bytes) {
  if (!input::is_zip(file) && !input::compression_of(file)) return std::nullopt;
  for (const std::string_view extension : {".docx", ".odt", ".xlsx", ".ods"}) {
    if (text::has_extension(name, extension))
      return Unpacked{.trouble = "it is an office program's own file: save it there as plain text"};
  }
  Unpacked found;
  std::uint64_t bytes_read = 0;
  auto source = std::make_unique<input::MemorySource>(file, bytes_read);
  try {
    input::is_zip(file) ? read_member(*source, member, most_bytes, found)
                        : read_unpacked(name, std::move(source), most_bytes, found);
  } catch (const text::Failure& failure) {
    found.trouble = failure.what();
  }
  if (found.members.size() > 1) return Unpacked{.members = std::move(found.members)};
  found.members.clear();
  return found;
}

}  // namespace pgnlint::editing
