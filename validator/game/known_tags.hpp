#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "reader/section.hpp"

namespace pgnlint::game {

/// The tags whose names or values pgnlint looks at. The first seven are the roster, in its order.
enum class TagName : std::uint8_t {
  event,
  site,
  date,
  round,
  white,
  black,
  result,
  fen,
  set_up,
  variant,
  ply_count,
  termination,
  event_date,
  utc_date,
  time,
  utc_time,
  white_elo,
  black_elo,
  white_title,
  black_title,
  eco,
  time_control,
  board,
  annotator,
  opening,
  variation,
};

inline constexpr std::array<std::string_view, 26> tag_spellings{
    "Event",      "Site",       "Date",        "Round",       "White",   "Black",     "Result",  "FEN",      "SetUp",
    "Variant",    "PlyCount",   "Termination", "EventDate",   "UTCDate", "Time",      "UTCTime", "WhiteElo", "BlackElo",
    "WhiteTitle", "BlackTitle", "ECO",         "TimeControl", "Board",   "Annotator", "Opening", "Variation"};

inline constexpr std::array roster{TagName::event, TagName::site,  TagName::date,  TagName::round,
                                   TagName::white, TagName::black, TagName::result};

constexpr std::string_view spelling_of(TagName name) { return tag_spellings[index_of(name)]; }

/// In any letter case.
std::optional<TagName> find_tag_name(std::string_view name);
/// The tag's name as it should be spelled.
std::string proper_tag_name(const Tag& tag, std::string_view section);

/// Whether a backslash in a broken tag may be half of a letter, so that no rewrite may touch the tag.
bool may_split_letter(const Tag& tag, std::string_view section);

/// Past its end for any other name.
inline std::uint8_t place_in_roster(std::string_view name) {
  const auto found = std::find(tag_spellings.begin(), tag_spellings.begin() + roster.size(), name);
  return static_cast<std::uint8_t>(found - tag_spellings.begin());
}
/// The order of the export format: the roster, then the other names in ASCII order.
bool goes_before(std::string_view name, std::string_view other);

/// Where a game's known tags are. Of repeated tags the last counts, as in other readers.
class KnownTags {
 public:
  static constexpr std::size_t slot_count = 1024;  // For the hashes of names.

  /// False if some tag may be malformed, misspelled or repeated, which is rare.
  bool index(const reader::Section& section);

  const Tag* find(TagName name) const { return tags_[index_of(name)]; }
  /// As written, with its escapes. Empty without the tag.
  std::string_view raw_value(TagName name) const { return find(name) != nullptr ? find(name)->value.in(text_) : ""; }
  /// In UTF-8.
  std::string value(TagName name) const;

 private:
  bool index_plain_tags(std::span<const Tag> tags);

  std::string_view text_;
  std::array<const Tag*, tag_spellings.size()> tags_{};
  std::array<std::uint16_t, slot_count> seen_{};  // The stamp of the last game that had such a name.
  std::uint16_t stamp_ = 0;
};

}  // namespace pgnlint::game
