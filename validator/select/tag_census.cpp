#include "select/tag_census.hpp"

#include "fields/fields.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::select {
namespace {

// Real files have some fifty names, and memory must not grow with the file.
constexpr std::size_t most_names = 1000;
constexpr std::size_t longest_name = 255;

}  // namespace

void SeenTags::take(SeenTags& later) {
  has_game = has_game || later.has_game;
  names.merge(later.names);
}

std::vector<std::string> SeenTags::complaints(const std::vector<std::string>& wanted, bool has_seen_all) const {
  std::vector<std::string> messages;
  for (const std::string& name : wanted) {
    const auto is_it = [&](std::string_view other) { return same_ignoring_case(name, other); };
    if (!has_game || std::any_of(names.begin(), names.end(), is_it)) continue;
    std::string& message = messages.emplace_back(text::phrase("no game had the tag {}{}", text::backticked(name),
                                                              has_seen_all ? "" : " among those that were looked at"));
    std::string small = name;
    std::transform(small.begin(), small.end(), small.begin(), to_small);
    if (const fields::Field* field = fields::find_field(small);
        field != nullptr && game::find_tag_name(name) != game::TagName::fen) {
      message += text::phrase(": did you mean the field `{}`?", field->name);
    } else if (const auto near = text::nearest(name, {names.begin(), names.end()})) {
      message += text::phrase(": the nearest that was seen is {}", text::backticked(*near));
    }
  }
  return messages;
}

void TagCensus::take(const game::Game& game, SeenTags& news) {
  if (has_ended()) return;
  news.has_game = true;
  for (const Tag& tag : game.section.tags)
    game.has_plain_tags ? take(game.text_of(tag.name), news) : take(tag_name(tag, game.section.text), news);
}

void TagCensus::take(std::string_view name, SeenTags& news) {
  if (told_.contains(name)) return;
  const bool is_wanted =
      std::erase_if(unseen_, [&](const std::string& each) { return same_ignoring_case(each, name); }) > 0;
  if (!is_wanted && (told_.size() >= most_names || name.size() > longest_name)) return;
  told_.emplace(name);
  news.names.emplace(name);
}

}  // namespace pgnlint::select
