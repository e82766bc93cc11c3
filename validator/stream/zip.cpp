#include "stream/zip.hpp"

#include <minizip/unzip.h>

#include <array>

#include "stream/decompress.hpp"
#include "stream/inputs.hpp"
#include "text/failure.hpp"

namespace pgnlint::stream {
namespace {

using text::Failure;

constexpr std::string_view local_header_mark = "PK\3\4";

bool is_wanted(const std::string& name) { return format_of(name) && !Path(name).filename().string().starts_with("._"); }

/// Lets minizip read an open file.
struct Cursor {
  const File& file;
  std::uint64_t& bytes_read;
  std::uint64_t offset = 0;

  zlib_filefunc64_def functions() {
    zlib_filefunc64_def table{};
    table.opaque = this;
    table.zopen64_file = [](void* self, const void* /*name*/, int /*mode*/) { return self; };
    table.zread_file = [](void* self, void* /*stream*/, void* buffer, uLong size) -> uLong {
      return static_cast<Cursor*>(self)->read({static_cast<char*>(buffer), size});
    };
    table.ztell64_file = [](void* self, void* /*stream*/) -> ZPOS64_T { return static_cast<Cursor*>(self)->offset; };
    table.zseek64_file = [](void* self, void* /*stream*/, ZPOS64_T distance, int origin) {
      Cursor& cursor = *static_cast<Cursor*>(self);
      cursor.offset = distance + (origin == ZLIB_FILEFUNC_SEEK_CUR   ? cursor.offset
                                  : origin == ZLIB_FILEFUNC_SEEK_END ? cursor.file.stamp().size
                                                                     : 0);
      return 0L;
    };
    table.zclose_file = table.zerror_file = [](void* /*self*/, void* /*stream*/) { return 0; };
    return table;
  }

  std::size_t read(std::span<char> buffer) noexcept {
    try {
      const std::size_t count = FileSource(file, bytes_read, offset).read(buffer);
      offset += count;
      return count;
    } catch (const std::exception&) {
      return 0;  // No exception may cross minizip, which reports the short read itself.
    }
  }
};

class Member final : public Source {
 public:
  Member(unzFile archive, const unz_file_info64& info) : archive_(archive), info_(info) {}

  std::size_t read(std::span<char> buffer) override {
    if (!is_open_) open();
    const int count = unzReadCurrentFile(archive_, buffer.data(),
                                         static_cast<unsigned>(std::min<std::size_t>(buffer.size(), 1U << 16U)));
    if (count < 0) throw Failure("the zip data is corrupt");
    if (count == 0 && unztell64(archive_) != info_.uncompressed_size) throw Failure("the zip data is cut short");
    if (count == 0 && unzCloseCurrentFile(archive_) != UNZ_OK)
      throw Failure("the zip data is corrupt: the checksum is wrong");
    return static_cast<std::size_t>(count);
  }

 private:
  void open() {
    if ((info_.flag & 1U) != 0) throw Failure("this member is encrypted");
    if (info_.compression_method != 0 && info_.compression_method != Z_DEFLATED) {
      throw Failure("this member is compressed by another method than deflate: unpack it first");
    }
    if (unzOpenCurrentFile(archive_) != UNZ_OK) throw Failure("the zip data is corrupt");
    is_open_ = true;
  }

  unzFile archive_;
  unz_file_info64 info_;
  bool is_open_ = false;
};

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

// A cut archive has lost the list at its end, which minizip needs. Each member still has its own header.
void salvage(const File& archive, std::uint64_t& bytes_read, const MemberVisitor& visit) {
  std::array<char, 30> header{};
  const auto field = [&](std::size_t offset, std::size_t bytes) {
    std::uint64_t value = 0;
    while (bytes-- > 0) value = value << 8U | static_cast<unsigned char>(header[offset + bytes]);
    return value;
  };
  for (std::uint64_t offset = 0;
       archive.read_at(offset, header) == header.size() && std::string_view(header.data(), 4) == local_header_mark;) {
    const std::uint64_t method = field(8, 2);
    const std::uint64_t size = field(18, 4);
    std::string name(field(26, 2), '\0');
    archive.read_at(offset + header.size(), name);
    offset += header.size() + name.size() + field(28, 2);
    if (is_wanted(name) && (field(6, 2) & 1U) == 0) {
      auto content = std::make_unique<FileSource>(archive, bytes_read, offset);
      if (method == Z_DEFLATED)
        visit(name, decompress(std::move(content), Compression::raw_deflate));
      else if (method == 0)
        visit(name, std::make_unique<StoredMember>(std::move(content), size));
    }
    offset += size;
  }
}

}  // namespace

bool is_zip(std::string_view head) { return head.starts_with(local_header_mark) || head.starts_with("PK\5\6"); }

void for_each_zip_member(const File& archive, std::uint64_t& bytes_read, const MemberVisitor& visit) {
  constexpr std::size_t empty_archive_bytes = 22;
  Cursor cursor{archive, bytes_read};
  zlib_filefunc64_def functions = cursor.functions();
  const std::unique_ptr<void, decltype(&unzClose)> zip(unzOpen2_64("", &functions), unzClose);
  if (!zip && archive.stamp().size != empty_archive_bytes) {
    salvage(archive, bytes_read, visit);
    throw Failure("the zip archive is cut short: its list of members is missing");
  }
  bool has_games = false;
  int status = zip ? unzGoToFirstFile(zip.get()) : UNZ_END_OF_LIST_OF_FILE;
  for (std::string name; status == UNZ_OK; status = unzGoToNextFile(zip.get())) {
    unz_file_info64 info{};
    name.resize(4096);
    if (unzGetCurrentFileInfo64(zip.get(), &info, name.data(), name.size(), nullptr, 0, nullptr, 0) != UNZ_OK) break;
    name.resize(std::min<std::size_t>(name.size(), info.size_filename));
    if (!is_wanted(name)) continue;
    has_games = true;
    visit(name, std::make_unique<Member>(zip.get(), info));
  }
  if (status != UNZ_END_OF_LIST_OF_FILE) throw Failure("the zip archive is corrupt");
  if (!has_games) throw Failure("no PGN file in this zip archive");
}

}  // namespace pgnlint::stream
