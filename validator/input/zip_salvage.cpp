#include "input/zip.hpp"

#include <zip.h>

#include <algorithm>

#include "encoding/converter.hpp"
#include "input/decompress.hpp"
#include "input/little_endian.hpp"
#include "text/failure.hpp"
#include "text/unicode.hpp"

namespace pgnlint::input {
namespace {

class StoredMember final : public Source {
 public:
  StoredMember(std::unique_ptr<Source> source, std::uint64_t size) : source_(std::move(source)), left_(size) {}

  std::size_t read(std::span<char> buffer) override {
    if (left_ == 0) return 0;
    const std::size_t count =
        source_->read(left_ < buffer.size() ? buffer.first(static_cast<std::size_t>(left_)) : buffer);
    if (count == 0) throw text::Failure("the zip data is cut short");
    left_ -= count;
    return count;
  }

 private:
  std::unique_ptr<Source> source_;
  std::uint64_t left_;
};

/// Where zip64 keeps a size that its header does not give.
std::uint64_t packed_size_in(std::string_view extra_fields) {
  for (std::size_t at = 0; at < extra_fields.size(); at += 4 + little_endian(extra_fields, at + 2, 2)) {
    if (little_endian(extra_fields, at, 2) == 1) return little_endian(extra_fields, at + 12, 8);
  }
  return UINT32_MAX;
}

struct Ending {
  std::uint64_t packed_size;
  std::uint64_t next_header;
};

/// A member that was streamed has its size in a descriptor after its data, which may start with a mark and be zip64's
/// (section 4.3.9). It is known by a size that is its own distance from the data's start.
std::optional<Ending> find_descriptor(const File& archive, std::uint64_t start) {
  constexpr std::size_t block_bytes = std::size_t{64} << 10U;
  constexpr std::size_t overlap = 32;
  std::string block(block_bytes + overlap, '\0');
  for (std::uint64_t size = 0;; size += block_bytes) {
    const std::string_view bytes(block.data(), archive.read_at(start + size, block));
    for (std::size_t at = 0; at < std::min(block_bytes, bytes.size()); ++at) {
      const std::size_t mark = bytes.substr(at).starts_with("PK\x07\x08") ? 4 : 0;
      if (at + mark + 8 > bytes.size() || little_endian(bytes, at + mark + 4, 4) != ((size + at) & UINT32_MAX))
        continue;
      for (const std::size_t end : {at + mark + 12, at + mark + 20}) {
        if (end + 2 <= bytes.size() && bytes.substr(end, 2) == "PK") return Ending{size + at, start + size + end};
      }
      if (mark > 0) return Ending{size + at, archive.stamp().size};
    }
    if (bytes.size() <= block_bytes) return std::nullopt;
  }
}

/// As libzip names the members of a whole archive.
std::string name_in_utf8(std::string_view name) {
  if (text::is_utf8(name)) return std::string(name);
  std::string converted;
  encoding::decoder_of("CP437")(name, converted);
  return converted;
}

}  // namespace

void salvage_zip_members(const File& archive, std::uint64_t& bytes_read, const MemberVisitor& visit) {
  std::uint64_t offset = 0;
  const auto take = [&](std::uint64_t count) {
    std::string bytes(static_cast<std::size_t>(count), '\0');
    bytes.resize(archive.read_at(offset, bytes));
    offset += count;
    return bytes;
  };
  constexpr std::size_t header_bytes = 30;
  for (std::string header;
       (header = take(header_bytes)).size() == header_bytes && header.starts_with(zip_member_mark);) {
    const bool is_encrypted = (little_endian(header, 6, 2) & 1U) != 0;
    const std::uint64_t method = little_endian(header, 8, 2);
    const std::string name = name_in_utf8(take(little_endian(header, 26, 2)));
    const std::string extra_fields = take(little_endian(header, 28, 2));
    std::uint64_t size = little_endian(header, 18, 4);
    if (size == UINT32_MAX) size = packed_size_in(extra_fields);

    Ending ending{size, offset + std::min(size, archive.stamp().size)};
    if ((little_endian(header, 6, 2) & 8U) != 0)
      ending = find_descriptor(archive, offset).value_or(Ending{UINT64_MAX, archive.stamp().size});
    auto packed = std::make_unique<FileSource>(archive, bytes_read, offset);
    if (!is_encrypted && method == ZIP_CM_DEFLATE) {
      visit(name, decompress(std::move(packed), Compression::raw_deflate));
    } else if (!is_encrypted && method == ZIP_CM_STORE) {
      visit(name, std::make_unique<StoredMember>(std::move(packed), ending.packed_size));
    }
    offset = ending.next_header;
  }
}

}  // namespace pgnlint::input
