#include "game/known_tags.hpp"

#include <bit>
#include <cstring>

#include "text/unicode.hpp"

namespace pgnlint::game {
namespace {

constexpr std::uint64_t small_letters = 0x2020202020202020;

/// A name in two numbers: its first eight bytes, and its length.
struct NameKey {
  std::uint64_t head = 0;
  std::size_t length = 0;

  constexpr bool operator==(const NameKey&) const = default;
  /// The same in any letter case.
  constexpr std::size_t slot() const { return ((head | small_letters) + length) * 0x9E3779B97F4A7C15 >> 54U; }
};

constexpr NameKey key_of(std::string_view name) {
  NameKey key{0, name.size()};
  for (std::size_t i = 0; i < 8 && i < name.size(); ++i)
    key.head |= std::uint64_t{static_cast<unsigned char>(name[i])} << 8 * i;
  return key;
}

// Reads eight bytes, whatever the name's length.
NameKey key_in_place(std::string_view name) {
  static constexpr std::array<std::uint64_t, 9> masks{
      0, 0xFF, 0xFFFF, 0xFFFFFF, 0xFFFFFFFF, 0xFFFFFFFFFF, 0xFFFFFFFFFFFF, 0xFFFFFFFFFFFFFF, ~std::uint64_t{0}};
  NameKey key{0, name.size()};
  std::memcpy(&key.head, name.data(), 8);
  key.head &= masks[std::min<std::size_t>(name.size(), 8)];
  return key;
}

bool has_same_end(std::string_view name, std::string_view other) {
  return std::memcmp(name.data() + name.size() - 8, other.data() + other.size() - 8, 8) == 0;
}

struct Lookup {
  std::array<std::uint8_t, KnownTags::slot_count> number_by_slot{};  // 0 for none, else the `TagName` plus 1.
  std::array<NameKey, tag_spellings.size()> keys{};
  bool has_clash = false;
};

constexpr Lookup lookup = [] {
  Lookup built;
  for (std::size_t i = 0; i < tag_spellings.size(); ++i) {
    built.keys[i] = key_of(tag_spellings[i]);
    std::uint8_t& number = built.number_by_slot[built.keys[i].slot()];
    built.has_clash = built.has_clash || number != 0;
    number = static_cast<std::uint8_t>(i + 1);
  }
  return built;
}();
static_assert(!lookup.has_clash, "two known tags share a slot: change a factor in NameKey::slot");

}  // namespace

std::optional<TagName> find_tag_name(std::string_view name) {
  const unsigned number = lookup.number_by_slot[key_of(name).slot()];
  if (number == 0 || !same_ignoring_case(name, tag_spellings[number - 1])) return std::nullopt;
  return static_cast<TagName>(number - 1);
}

std::string proper_tag_name(const Tag& tag, std::string_view section) {
  const std::string name = base::tag_name(tag, section);
  const auto known = find_tag_name(name);
  return known ? std::string(spelling_of(*known)) : name;
}

bool may_split_letter(const Tag& tag, std::string_view section) {
  if (tag.faults.empty()) return false;
  const std::string_view value = tag.value.in(section);
  for (std::size_t at = value.find('\\'); at != std::string_view::npos; at = value.find('\\', at + 1)) {
    if (text::may_be_second_byte(value, at)) return true;
  }
  return false;
}

bool goes_before(std::string_view name, std::string_view other) {
  return std::pair(place_in_roster(name), name) < std::pair(place_in_roster(other), other);
}

bool KnownTags::index(const reader::Section& section) {
  text_ = section.text;
  tags_ = {};
  if (index_plain_tags(section.tags)) return true;
  for (const Tag& tag : section.tags) {
    if (const auto known = find_tag_name(base::tag_name(tag, text_))) tags_[index_of(*known)] = &tag;
  }
  return false;
}

bool KnownTags::index_plain_tags(std::span<const Tag> tags) {
  const std::string_view text = text_;
  if (tags.empty()) return true;
  if (std::endian::native != std::endian::little || tags.back().name.offset + 8 > text.size()) return false;
  if (++stamp_ == 0) {
    seen_ = {};
    stamp_ = 1;
  }
  const std::uint16_t stamp = stamp_;
  for (const Tag& tag : tags) {
    const std::string_view name = tag.name.in(text);
    const NameKey key = key_in_place(name);
    const std::size_t slot = key.slot();
    if (seen_[slot] == stamp || !tag.faults.empty()) return false;
    seen_[slot] = stamp;
    const std::size_t number = lookup.number_by_slot[slot];
    if (number == 0) continue;
    if (key != lookup.keys[number - 1] || (key.length > 8 && !has_same_end(name, tag_spellings[number - 1])))
      return false;
    tags_[number - 1] = &tag;
  }
  return true;
}

std::string KnownTags::value(TagName name) const {
  return find(name) != nullptr ? text::to_utf8(base::tag_value(*find(name), text_)) : "";
}

}  // namespace pgnlint::game
