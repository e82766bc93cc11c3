#include "fields/game_cells.hpp"

#include <map>
#include "annotations/tag_values.hpp"
#include "base/scan.hpp"
#include "fields/normal_forms.hpp"
#include "game/analysis.hpp"
#include "game/occasion.hpp"
#include "game/repetitions.hpp"
#include "text/unicode.hpp"
#include "variants/variants.hpp"

namespace pgnlint::fields {

Value GameCells::line_of(Span span) const {
  return static_cast<std::int64_t>(source_.locator.move_to(game_.offset + span.offset).line);
}

Value GameCells::first_line() const { return line_of(game_.heading()); }

Value GameCells::value_of(const Tag* tag) {
  if (tag == nullptr) return {};
  const std::string_view raw = game_.text_of(tag->value);
  const char* end = raw.data() + raw.size();
  if (!text::is_utf8(raw)) note_converted_text();
  if (find_any<'\\', '\r', '\n'>(raw.data(), end) == end) return Text{raw};
  return Text{text_ = tag_value(*tag, game_.section.text)};
}

Value GameCells::tag(std::string_view name) { return value_of(game::find_tag(game_, name)); }

Value GameCells::tag(game::TagName name) {
  if (auto value = source_.retagging != nullptr ? new_value(name) : std::nullopt)
    return value->empty() ? Value() : Text{text_ = std::move(*value)};
  return value_of(game_.tags.find(name));
}

std::optional<std::string> GameCells::new_value(game::TagName name) {
  using game::TagName;
  const Retagging& retagging = *source_.retagging;
  if (retagging.new_names && (name == TagName::white || name == TagName::black)) {
    const auto found = retagging.new_names->find(as_it_looks(game_.tags.value(name)));
    if (found != retagging.new_names->end()) return found->second;
  }
  if (retagging.adds_ply_count && name == TagName::ply_count) return std::to_string(game_.main_line_plies);
  const bool names_opening = name == TagName::eco || name == TagName::opening || name == TagName::variation;
  const Opening* opening = retagging.adds_opening && names_opening ? named_opening() : nullptr;
  if (opening == nullptr) return std::nullopt;
  return name == TagName::eco ? opening->eco : name == TagName::opening ? opening->name : opening->variation;
}

Value GameCells::all_tags() {
  tags_.clear();
  std::map<std::string, std::size_t> places;
  for (const Tag& each : game_.section.tags) {
    const auto [place, is_new] =
        places.emplace(text::to_utf8(game::proper_tag_name(each, game_.section.text)), tags_.size());
    if (is_new) tags_.emplace_back(place->first, "");
    tags_[place->second].second = text::to_utf8(std::get<Text>(value_of(&each)).bytes);
  }
  return TagMap(tags_);
}

Value GameCells::as_text(std::string_view bytes, bool needs_line_ends) {
  if (!text::is_utf8(bytes)) note_converted_text();
  return bytes.empty() ? Value() : Text{bytes, needs_line_ends};
}

Value GameCells::written_text() { return as_text(trim(game_.section.text), true); }

Value GameCells::year() const {
  const game::Date date = date_in(game_, game::TagName::date);
  return date.has_exact_year ? std::int64_t{date.year} : Value();
}

Value GameCells::rating(game::TagName name) const {
  return value_if(annotations::rating_in(game_.tags.raw_value(name)));
}

Value GameCells::score(Color side) const {
  if (game_.result == Result::unknown) return {};
  if (game_.result == Result::draw) return text::Decimal::of(0, "5");
  return text::Decimal{game_.winner() == side ? 1 : 0};
}

annotations::TimeControl GameCells::time_control() const {
  return annotations::read_time_control(game_.tags.raw_value(game::TagName::time_control));
}

Value GameCells::speed() const {
  std::optional<annotations::Speed> speed = time_control().speed;
  // Lichess writes `-` for these, but also for imported games, and fastchess for a match without clocks.
  if (trim(game_.tags.raw_value(game::TagName::time_control)) == "-" &&
      game::mentions(game_.tags.raw_value(game::TagName::event), "correspondence"))
    speed = annotations::Speed::correspondence;
  return speed ? Value(SafeText{annotations::speed_names[index_of(*speed)]}) : Value();
}

Value GameCells::variant() {
  return game_.has_known_variant ? Value(SafeText{text_ = variants::flag_name_of(game_.variant)}) : Value();
}

Value GameCells::main_line(MainLine::Notation notation) const {
  return game_.start ? Value(MainLine{&game_, notation}) : Value();
}

Value GameCells::ending() const {
  if (!game_.has_known_end()) return {};
  const chess::Rules& rules = *game_.rules;
  const auto ending = game::ending_in(rules, game_.end);
  const bool may_be_fivefold = rules.traits().has_drops || game_.end.halfmove_clock >= game::plies_for_fivefold;
  if (may_be_fivefold && ending.value_or(GameEnd::seventy_five_moves) == GameEnd::seventy_five_moves) {
    std::uint32_t last = 0;
    for (const game::Ply ply : game_.plies) last = ply.depth == 0 ? ply.node() : last;
    if (repetitions_of(game_)[last].count >= 5) return SafeText{"fivefold"};
  }
  return ending ? SafeText{pgnlint::name_of(*ending)} : Value();
}

const Opening* GameCells::named_opening() {
  if (!opening_) opening_ = source_.openings != nullptr ? source_.openings->of(game_) : nullptr;
  return *opening_;
}

Value GameCells::eco() { return named_opening() != nullptr ? as_text(named_opening()->eco) : Value(); }

Value GameCells::opening() {
  const Opening* named = named_opening();
  if (named == nullptr) return {};
  return as_text(text_ =
                     named->name + (named->name.empty() || named->variation.empty() ? "" : ": ") + named->variation);
}

}  // namespace pgnlint::fields
