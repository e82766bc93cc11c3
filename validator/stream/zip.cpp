#include "stream/zip.hpp"

#include <zlib.h>

#include <algorithm>

#include "stream/decompress.hpp"
#include "stream/inputs.hpp"
#include "stream/zip_headers.hpp"
#include "text/failure.hpp"

namespace pgnlint::stream {
namespace {

using text::Failure;

bool is_wanted(const std::string& name) { return format_of(name) && !Path(name).filename().string().starts_with("._"); }

class StoredMember final : public Source {
 public:
  StoredMember(std::unique_ptr<Source> source, std::uint64_t size) : source_(std::move(source)), left_(size) {}

  std::size_t read(std::span<char> buffer) override {
    if (left_ == 0) return 0;
    const std::size_t count = source_->read(buffer.first(std::min<std::uint64_t>(buffer.size(), left_)));
    if (count == 0) throw Failure("the zip data is cut short");
    left_ -= count;
    return count;
  }

 private:
  std::unique_ptr<Source> source_;
  std::uint64_t left_;
};

/// Is opened by the first read, so that a member which cannot be read fails alone.
class Member final : public Source {
 public:
  /// Only an entry of the archive's list is sure to have its size and checksum.
  Member(const File& archive, std::uint64_t& bytes_read, const ZipEntry& entry, bool is_listed)
      : archive_(archive), bytes_read_(bytes_read), entry_(entry), is_listed_(is_listed) {}

  std::size_t read(std::span<char> buffer) override {
    if (!content_) content_ = open();
    const std::size_t count = content_->read(buffer);
    size_ += count;
    checksum_ = crc32_z(checksum_, reinterpret_cast<const Bytef*>(buffer.data()), count);
    if (count > 0 || !is_listed_) return count;
    if (size_ < entry_.size) throw Failure("the zip data is cut short");
    if (checksum_ != entry_.checksum) throw Failure("the zip data is corrupt: the checksum is wrong");
    return 0;
  }

 private:
  std::unique_ptr<Source> open() const {
    if (entry_.is_encrypted) throw Failure("this member is encrypted");
    const auto header = entry_at(archive_, entry_.header_offset);
    if (!header) throw Failure("the zip data is corrupt");
    auto packed = std::make_unique<FileSource>(archive_, bytes_read_, header->end_offset);
    if (entry_.method == ZipEntry::Method::stored || (is_listed_ && entry_.packed_size == 0))
      return std::make_unique<StoredMember>(std::move(packed), entry_.packed_size);
    if (entry_.method == ZipEntry::Method::deflate) return decompress(std::move(packed), Compression::raw_deflate);
    throw Failure("this member is compressed by another method than deflate: unpack it first");
  }

  const File& archive_;
  std::uint64_t& bytes_read_;
  const ZipEntry& entry_;
  bool is_listed_;
  std::unique_ptr<Source> content_;
  std::uint64_t size_ = 0;
  uLong checksum_ = 0;
};

/// A cut archive has lost the list at its end. Each member still has its own header.
std::vector<ZipEntry> salvaged_entries(const File& archive) {
  const std::uint64_t size = archive.stamp().size;
  std::vector<ZipEntry> entries;
  for (std::uint64_t offset = 0; const auto entry = entry_at(archive, offset);) {
    offset = entry->end_offset + std::min(entry->packed_size, size);
    entries.push_back(*entry);
  }
  return entries;
}

}  // namespace

void for_each_zip_member(const File& archive, std::uint64_t& bytes_read, const MemberVisitor& visit) {
  auto listed = listed_entries(archive);
  const bool has_list = listed.has_value();
  bool has_games = false;
  for (const ZipEntry& entry : has_list ? std::move(*listed) : salvaged_entries(archive)) {
    if (!is_wanted(entry.name)) continue;
    has_games = true;
    const std::uint64_t read_before = bytes_read;
    visit(entry.name, std::make_unique<Member>(archive, bytes_read, entry, has_list));
    if (has_list) bytes_read = std::min(bytes_read, read_before + entry.packed_size);  // Inflating reads ahead.
  }
  if (!has_list) throw Failure("the zip archive is cut short: its list of members is missing or damaged");
  if (!has_games) throw Failure("no PGN file in this zip archive");
}

}  // namespace pgnlint::stream
