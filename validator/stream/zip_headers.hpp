#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "stream/file.hpp"

// The headers of a zip archive, as in section 4.3 of PKWARE's APPNOTE.TXT.
namespace pgnlint::stream {

struct ZipEntry {
  enum class Method : std::uint16_t { stored = 0, deflate = 8 };

  std::string name{};  // In UTF-8.
  Method method = Method::stored;
  bool is_encrypted = false;
  std::uint32_t checksum = 0;
  std::uint64_t size = 0;
  std::uint64_t packed_size = 0;
  std::uint64_t header_offset = 0;  // Of the member's own header.
  std::uint64_t end_offset = 0;     // Of the header that was read. A member's data follows its own.
};

bool is_zip(std::string_view head);

/// The list at the archive's end, or nothing if that is missing or damaged.
std::optional<std::vector<ZipEntry>> listed_entries(const File& archive);

/// A member's own header. A writer that could not seek leaves its sizes and checksum at 0.
std::optional<ZipEntry> entry_at(const File& archive, std::uint64_t offset);

}  // namespace pgnlint::stream
