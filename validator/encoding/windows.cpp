// Windows has no iconv, but code pages.

#include <windows.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "base/characters.hpp"
#include "encoding/converter.hpp"

namespace pgnlint::encoding {
namespace {

enum class CodePage : UINT { utf16le = 1200, utf16be = 1201, utf32le = 12000, utf32be = 12001 };

struct Naming {
  std::string_view start;
  UINT first;  // A number after the start is added to it.
  bool takes_number = false;
};

constexpr std::array<Naming, 22> namings{{
    {"cp", 0, true},    {"windows", 0, true}, {"ibm", 0, true},  {"iso8859", 28590, true},
    {"latin1", 28591},  {"latin2", 28592},    {"latin9", 28605}, {"ascii", 20127},
    {"koi8r", 20866},   {"koi8u", 21866},     {"shiftjis", 932}, {"sjis", 932},
    {"eucjp", 20932},   {"gbk", 936},         {"gb2312", 936},   {"big5", 950},
    {"euckr", 949},     {"macintosh", 10000}, {"utf16le", 1200}, {"utf16be", 1201},
    {"utf32le", 12000}, {"utf32be", 12001},
}};

/// 0 unless it is UTF-16 or UTF-32.
std::size_t unit_bytes_of(CodePage page) {
  if (page == CodePage::utf16le || page == CodePage::utf16be) return 2;
  return page == CodePage::utf32le || page == CodePage::utf32be ? 4 : 0;
}

/// With at most two bytes a character, which needs no state. The lowest numbers stand for the machine's own code pages.
bool extends_ascii(UINT page) {
  CPINFO facts{};
  wchar_t letter = 0;
  return page > 100 && ::GetCPInfo(page, &facts) != 0 && facts.MaxCharSize <= 2 &&
         ::MultiByteToWideChar(page, 0, "A", 1, &letter, 1) == 1 && letter == L'A';
}

std::optional<CodePage> code_page_named(std::string name) {
  std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
  std::transform(name.begin(), name.end(), name.begin(), to_small);
  for (const auto& [start, first, takes_number] : namings) {
    if (!name.starts_with(start) || (name == start) == takes_number) continue;
    const char* end = name.data() + name.size();
    UINT number = 0;
    if (std::from_chars(name.data() + start.size(), end, number).ptr != end) continue;
    const CodePage page{first + number};
    if (unit_bytes_of(page) > 0 || extends_ascii(first + number)) return page;
  }
  return std::nullopt;
}

bool is_big_endian(CodePage page) { return page == CodePage::utf16be || page == CodePage::utf32be; }

/// With more bytes than `in` has, it is cut short. Nothing if it is invalid.
using Decoded = std::optional<Character>;

Decoded first_of_units(CodePage page, std::string_view in) {
  const auto width = static_cast<unsigned>(unit_bytes_of(page));
  const auto unit_at = [&](std::size_t offset) {
    char32_t unit = 0;
    for (unsigned i = 0; i < width; ++i)
      unit = unit << 8U | static_cast<unsigned char>(in[offset + (is_big_endian(page) ? i : width - 1 - i)]);
    return unit;
  };
  if (in.size() < width) return Character{0, width};
  const char32_t first = unit_at(0);
  if (first < 0xD800 || (first > 0xDFFF && first <= 0x10FFFF)) return Character{first, width};
  if (width == 4 || first > 0xDBFF) return std::nullopt;
  if (in.size() < 4) return Character{0, 4};
  const char32_t second = unit_at(2);
  if (second < 0xDC00 || second > 0xDFFF) return std::nullopt;
  return Character{0x10000 + ((first - 0xD800) << 10U) + (second - 0xDC00), 4};
}

Decoded first_of_code_page(UINT page, std::string_view in) {
  if (is_ascii(in.front())) return Character{static_cast<char32_t>(in.front()), 1};
  const unsigned bytes = ::IsDBCSLeadByteEx(page, static_cast<BYTE>(in.front())) != 0 ? 2 : 1;
  if (in.size() < bytes) return Character{0, bytes};
  wchar_t wide = 0;
  if (::MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, in.data(), static_cast<int>(bytes), &wide, 1) != 1)
    return std::nullopt;
  // Windows fills the gaps of ASCII and of its own code pages, where other systems see a fault.
  if (wide < (page >= 1250 && page <= 1258 ? 0xA0 : 0x80)) return std::nullopt;
  return Character{wide, bytes};
}

void append_units(CodePage page, char32_t code, std::string& out) {
  const std::size_t width = unit_bytes_of(page);
  const auto append = [&](char32_t unit) {
    for (std::size_t i = 0; i < width; ++i)
      out += static_cast<char>(unit >> 8 * (is_big_endian(page) ? width - 1 - i : i));
  };
  if (width == 4 || code < 0x10000) return append(code);
  append(0xD800 + ((code - 0x10000) >> 10U));
  append(0xDC00 + (code & 0x3FFU));
}

bool append_in_code_page(UINT page, char32_t code, std::string& out) {
  if (code < 0x80) {
    out += static_cast<char>(code);
    return true;
  }
  const auto wide = static_cast<wchar_t>(code);
  std::array<char, 2> bytes{};
  BOOL is_stand_in = FALSE;
  const int count = ::WideCharToMultiByte(page, WC_NO_BEST_FIT_CHARS, &wide, 1, bytes.data(), 2, nullptr, &is_stand_in);
  if (wide != code || count == 0 || is_stand_in != FALSE) return false;
  out.append(bytes.data(), static_cast<std::size_t>(count));
  return true;
}

}  // namespace

Converter decoder_of(const std::string& encoding) {
  const std::optional<CodePage> named = code_page_named(encoding);
  if (!named) return {};
  return [page = *named](std::string_view& in, std::string& out) {
    while (!in.empty()) {
      const Decoded first =
          unit_bytes_of(page) > 0 ? first_of_units(page, in) : first_of_code_page(static_cast<UINT>(page), in);
      if (!first || first->bytes > in.size()) return first.has_value();
      append_utf8(out, first->code);
      in.remove_prefix(first->bytes);
    }
    return true;
  };
}

Converter encoder_of(const std::string& encoding) {
  const std::optional<CodePage> named = code_page_named(encoding);
  if (!named) return {};
  return [page = *named](std::string_view& in, std::string& out) {
    while (!in.empty()) {
      const Character first = first_character(in);
      if (unit_bytes_of(page) > 0)
        append_units(page, first.code, out);
      else if (!append_in_code_page(static_cast<UINT>(page), first.code, out))
        return false;
      in.remove_prefix(first.bytes);
    }
    return true;
  };
}

}  // namespace pgnlint::encoding
