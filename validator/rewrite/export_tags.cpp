#include "rewrite/export_tags.hpp"

#include <algorithm>
#include <forward_list>
#include <tuple>

#include "base/characters.hpp"
#include "variants/variants.hpp"

namespace pgnlint::rewrite {
namespace {

using game::TagName;

/// Whether it reads `[Name "Value"]`, as nearly all do.
bool is_laid_out(const Tag& tag, std::string_view section) {
  return tag.faults.empty() && tag.name.offset == tag.span.offset + 1 && section[tag.name.end()] == ' ' &&
         tag.value.offset == tag.name.end() + 2 && tag.span.end() == tag.value.end() + 2;
}

bool says_nothing(std::string_view value) { return value.empty() || value == "?"; }

class TagLines {
 public:
  explicit TagLines(const game::Game& game) {
    const std::string_view text = game.section.text;
    lines_.reserve(game.section.tags.size() + game::roster.size());
    for (const Tag& tag : game.section.tags) {
      if (game.has_plain_tags && is_laid_out(tag, text)) [[likely]] {
        add(tag.name.in(text), tag.span.in(text), says_nothing(tag.value.in(text)));
        continue;
      }
      const std::string_view name = kept(game::proper_tag_name(tag, text));
      const std::string value = base::tag_value(tag, text);
      add(name, game::may_split_letter(tag, text) ? tag.span.in(text) : kept(write_tag(name, value)),
          says_nothing(value));
    }
  }

  void add(std::string_view name, std::string_view value) { add(name, kept(write_tag(name, value)), false); }

  /// Unless the tag has a value.
  void supply(TagName known, std::string_view value) {
    const std::string_view name = spelling_of(known);
    bool is_there = false;
    for (const Line& line : lines_) {
      if (line.name == name && !line.says_nothing) return;
      is_there = is_there || line.name == name;
    }
    if (!is_there) return add(name, value);
    for (Line& line : lines_) {
      if (line.name == name) line.text = kept(write_tag(name, value));
    }
  }

  /// The roster must be whole.
  void write(writer::LineFiller& out) {
    std::sort(lines_.begin(), lines_.end(), [](const Line& a, const Line& b) {
      return std::tie(a.place, a.name, a.index) < std::tie(b.place, b.name, b.index);
    });
    // A second `Event` with other tags after it would start the next game.
    const auto others = std::find_if(lines_.begin(), lines_.end(), [](const Line& line) { return line.place > 0; });
    std::rotate(lines_.begin() + 1, others, lines_.end());
    for (const Line& line : lines_) out.whole_line(line.text);
  }

 private:
  struct Line {
    std::string_view name;
    std::string_view text;
    std::uint32_t index;
    std::uint8_t place;
    bool says_nothing;
  };

  void add(std::string_view name, std::string_view text, bool says_nothing) {
    lines_.push_back(
        {name, text, static_cast<std::uint32_t>(lines_.size()), game::place_in_roster(name), says_nothing});
  }
  std::string_view kept(std::string text) { return texts_.emplace_front(std::move(text)); }

  std::vector<Line> lines_;
  std::forward_list<std::string> texts_;  // Those that the game does not hold as they are.
};

}  // namespace

void write_export_tags(const game::Game& game, Layout layout, writer::LineFiller& lines) {
  TagLines tags(game);
  for (const TagName name : game::roster)
    tags.supply(name, name == TagName::date ? "????.??.??" : name == TagName::result ? to_string(game.result) : "?");
  if (!trim(game.tags.raw_value(TagName::fen)).empty()) tags.supply(TagName::set_up, "1");
  if (game.variant != Variant::standard || layout.names_variant)
    tags.supply(TagName::variant, variants::name_of(game.variant));
  if (layout.is_marked_as_english) tags.add(piece_letters_tag, english().code());
  tags.write(lines);
  lines.whole_line("");
}

}  // namespace pgnlint::rewrite
