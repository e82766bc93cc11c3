#include "input/archive_kind.hpp"

namespace pgnlint::input {

std::optional<Compression> compression_of(std::string_view head) {
  // Lichess's dumps start with a skippable frame.
  const bool is_skippable =
      head.size() >= 4 && (static_cast<unsigned char>(head[0]) & 0xF0U) == 0x50 && head.substr(1, 3) == "\x2A\x4D\x18";
  if (head.starts_with("\x28\xB5\x2F\xFD") || is_skippable) return Compression::zstd;
  if (head.starts_with("\x1F\x8B")) return Compression::gzip;
  if (head.starts_with("BZh") && head.size() > 3 && head[3] >= '1' && head[3] <= '9') return Compression::bzip2;
  if (head.starts_with("\3757zXZ")) return Compression::xz;
  return std::nullopt;
}

bool is_zip(std::string_view head) { return head.starts_with(zip_member_mark) || head.starts_with("PK\5\6"); }

}  // namespace pgnlint::input
