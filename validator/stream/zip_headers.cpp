#include "stream/zip_headers.hpp"

#include <algorithm>

#include "stream/converter.hpp"
#include "text/failure.hpp"
#include "text/unicode.hpp"

namespace pgnlint::stream {
namespace {

constexpr std::string_view member_mark = "PK\3\4";
constexpr std::string_view list_entry_mark = "PK\1\2";
constexpr std::string_view end_mark = "PK\5\6";
constexpr std::string_view zip64_end_mark = "PK\6\6";
constexpr std::string_view zip64_locator_mark = "PK\6\7";

/// Takes little-endian fields off the front of some bytes. Past their end, each is 0.
class Fields {
 public:
  explicit Fields(std::string_view bytes) : rest_(bytes) {}

  bool is_over() const { return rest_.empty(); }
  std::string_view bytes(std::uint64_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }
  Fields& skip(std::size_t count) {
    bytes(count);
    return *this;
  }
  std::uint64_t number(std::size_t width) {
    const std::string_view digits = bytes(width);
    std::uint64_t value = 0;
    for (std::size_t i = digits.size(); i-- > 0;) value = value << 8U | static_cast<unsigned char>(digits[i]);
    return value;
  }

 private:
  std::string_view rest_;
};

/// Fewer at the end of the file.
std::string bytes_at(const File& archive, std::uint64_t offset, std::size_t count) {
  std::string bytes(offset < archive.stamp().size ? count : 0, '\0');
  if (!bytes.empty()) bytes.resize(archive.read_at(offset, bytes));
  return bytes;
}

// A name without the UTF-8 flag is in code page 437 by the format's rules, but Linux and macOS write UTF-8 there too.
std::string name_in_utf8(std::string_view name) {
  if (text::to_utf8(name) == name) return std::string(name);
  std::string converted;
  Converter("CP437", "UTF-8").convert(name, converted);
  return converted;
}

/// A number that does not fit 32 bits has all of them set, and its value in an extra field.
void widen_to_zip64(ZipEntry& entry, Fields extra) {
  constexpr std::uint64_t zip64_id = 1;
  while (!extra.is_over()) {
    const std::uint64_t id = extra.number(2);
    Fields values(extra.bytes(extra.number(2)));
    for (std::uint64_t* number : {&entry.size, &entry.packed_size, &entry.header_offset}) {
      if (id == zip64_id && *number == UINT32_MAX && !values.is_over()) *number = values.number(8);
    }
  }
}

/// A member's own header, or its entry in the list, which has the same fields and some more.
std::optional<ZipEntry> read_header(const File& archive, std::uint64_t offset, std::string_view mark) {
  const bool is_listed = mark == list_entry_mark;
  const std::size_t fixed_bytes = is_listed ? 46 : 30;
  const std::string fixed = bytes_at(archive, offset, fixed_bytes);
  if (fixed.size() < fixed_bytes || !fixed.starts_with(mark)) return std::nullopt;

  Fields fields(fixed);
  ZipEntry entry;
  entry.is_encrypted = (fields.skip(is_listed ? 8 : 6).number(2) & 1U) != 0;
  entry.method = static_cast<ZipEntry::Method>(fields.number(2));
  entry.checksum = static_cast<std::uint32_t>(fields.skip(4).number(4));
  entry.packed_size = fields.number(4);
  entry.size = fields.number(4);
  const std::uint64_t name_bytes = fields.number(2);
  const std::uint64_t extra_bytes = fields.number(2);
  const std::uint64_t comment_bytes = is_listed ? fields.number(2) : 0;
  entry.header_offset = is_listed ? fields.skip(8).number(4) : offset;
  entry.end_offset = offset + fixed_bytes + name_bytes + extra_bytes + comment_bytes;

  const std::string name_and_extra = bytes_at(archive, offset + fixed_bytes, name_bytes + extra_bytes);
  Fields rest(name_and_extra);
  entry.name = name_in_utf8(rest.bytes(name_bytes));
  widen_to_zip64(entry, rest);
  return entry;
}

struct ListPlace {
  std::uint64_t begin;
  std::uint64_t end;
};

/// Nothing unless the list ends where this record starts. So the end of an archive inside a cut one does not count.
std::optional<ListPlace> list_before(const File& archive, std::uint64_t end_record) {
  constexpr std::size_t locator_bytes = 20;
  const std::string locator =
      end_record >= locator_bytes ? bytes_at(archive, end_record - locator_bytes, locator_bytes) : "";
  const bool is_zip64 = locator.starts_with(zip64_locator_mark);
  const std::uint64_t end = is_zip64 ? Fields(locator).skip(8).number(8) : end_record;
  const std::string record = bytes_at(archive, end, 56);
  if (is_zip64 && !record.starts_with(zip64_end_mark)) return std::nullopt;
  Fields fields(record);
  const std::uint64_t size = is_zip64 ? fields.skip(40).number(8) : fields.skip(12).number(4);
  const std::uint64_t begin = fields.number(is_zip64 ? 8 : 4);
  return size <= end && begin == end - size ? std::optional(ListPlace{begin, end}) : std::nullopt;
}

std::optional<ListPlace> find_list(const File& archive) {
  constexpr std::size_t end_record_bytes = 22;
  constexpr std::uint64_t longest_tail = end_record_bytes + UINT16_MAX;  // A comment may follow.
  const std::uint64_t tail_offset = std::max(archive.stamp().size, longest_tail) - longest_tail;
  const std::string tail = bytes_at(archive, tail_offset, longest_tail);
  for (std::size_t at = tail.size(); at > 0 && (at = tail.rfind(end_mark, at - 1)) != std::string::npos;) {
    if (at + end_record_bytes > tail.size()) continue;
    if (const auto list = list_before(archive, tail_offset + at)) return list;
  }
  return std::nullopt;
}

}  // namespace

bool is_zip(std::string_view head) { return head.starts_with(member_mark) || head.starts_with(end_mark); }

std::optional<std::vector<ZipEntry>> listed_entries(const File& archive) {
  const auto list = find_list(archive);
  if (!list) return std::nullopt;
  std::vector<ZipEntry> entries;
  for (std::uint64_t offset = list->begin; offset < list->end; offset = entries.back().end_offset) {
    auto entry = read_header(archive, offset, list_entry_mark);
    if (!entry || entry->end_offset > list->end) return std::nullopt;
    entries.push_back(std::move(*entry));
  }
  return entries;
}

std::optional<ZipEntry> entry_at(const File& archive, std::uint64_t offset) {
  return read_header(archive, offset, member_mark);
}

}  // namespace pgnlint::stream
