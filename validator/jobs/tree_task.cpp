#include "jobs/tree_task.hpp"

#include <algorithm>
#include "game/walk.hpp"
#include "text/unicode.hpp"
#include "tree/lines.hpp"

namespace pgnlint::jobs {

namespace {

using Tags = tree::GameTree::Tags;

/// The export format adds the roster, and sorts the tags.
void restore_order(Tags& tags, const std::vector<std::string>& names_as_written) {
  const auto place_of = [&](const Tags::value_type& tag) {
    return std::find(names_as_written.begin(), names_as_written.end(), tag.first);
  };
  std::erase_if(tags, [&](const auto& tag) {
    return place_of(tag) == names_as_written.end() && game::place_in_roster(tag.first) < game::roster.size();
  });
  std::stable_sort(tags.begin(), tags.end(), [&](const auto& a, const auto& b) { return place_of(a) < place_of(b); });
}

/// Its tags, and its main line as far as that was replayed.
tree::GameTree tree_of_invalid(const game::Game& game) {
  tree::GameTree tree(game.variant, game.start.value());
  tree.result = to_string(game.result);
  for (const Tag& tag : game.section.tags) {
    const auto& [name, value] = tree.tags.emplace_back(text::to_utf8(game::proper_tag_name(tag, game.section.text)),
                                                       text::to_utf8(tag_value(tag, game.section.text)));
    if (name == spelling_of(game::TagName::result) && standard_result_in(value)) tree.result = value;
  }
  tree.result_after_moves = tree.result;
  tree::NodeId last = tree::NodeId::root;
  for_each_san(game, false,
               [&](const game::Ply& ply, std::string_view san) { last = tree.add(last, ply.move, std::string(san)); });
  return tree;
}

}  // namespace

void TreeTask::begin_part(const pipeline::Part& part) {
  replay_ = part.settings.replay;
  stripped_ = run_.shape.stripped;
  if (replay_.ignore_variations) stripped_.add(writer::Strippable::variations);
  formatter_.emplace(part.settings, rewrite::FormatOptions{.stripped = stripped_,
                                                           .has_unsafe_fixes = run_.unsafe_fixes,
                                                           .lays_out_doubtful_games = true,
                                                           .output_reading = {{&english(), replay_.variant}}});
}

void TreeTask::take_section(lint::RecordLoan record, const pipeline::TaskContext<GameTrees>& context) {
  GameTrees& product = context.product;

  if (!text::is_utf8(record->section.text)) context.source.has_converted_text = product.has_lost_part = true;
  if (replay_.ignore_variations) product.has_lost_part = true;
  if (!record->is_game()) {
    add_notes(std::move(record), context);
  } else if (run_.plan.leaves_out(record) || !record->start) {
    ++product.counts.invalid_games;
  } else if (!record->is_valid) {
    ++product.games;
    ++product.counts.doubtful_games;
    product.nodes += product.trees.emplace_back(tree_of_invalid(record)).size();
  } else if (record->section.format != lint::Format::pgn) {
    add_text(rewrite::as_game(record), context);
  } else if (record->warnings == 0) {
    add_tree(record, context);
  } else {
    add_mended(std::move(record), context);
  }
}

void TreeTask::add_notes(lint::RecordLoan record, const pipeline::TaskContext<GameTrees>& context) {
  GameTrees& product = context.product;
  if (trim(record->section.text).empty()) return;
  game::for_each_event(*record, [&](const game::Event& note) {
    product.notes_between.emplace_back(product.trees.size(), tree::Note{note.kind, text::to_utf8(note.text)});
  });
  if (!record->is_valid) ++product.counts.doubtful_texts;
  format_section(*formatter_, std::move(record), context);  // Only to count the sign of a slip.
}

void TreeTask::add_text(std::string_view text, const pipeline::TaskContext<GameTrees>& context) {
  linter_.lint({text}, {.replay = replay_},
               {.on_section = [&](const lint::JudgedGame& game) { add_tree(game, context); }});
}

// The formatter mends what it can, and tells of each sign of a slip.
void TreeTask::add_mended(lint::RecordLoan record, const pipeline::TaskContext<GameTrees>& context) {
  constexpr std::size_t most_ordered_tags = 1000;
  std::vector<std::string> names;
  names.reserve(record->section.tags.size());
  for (const Tag& tag : record->section.tags) names.push_back(game::proper_tag_name(tag, record->section.text));
  formatter_->start_anew();
  const rewrite::Formatted formatted = format_section(*formatter_, std::move(record), context);
  if (formatted.state == rewrite::Formatted::State::refused) return;
  const std::size_t earlier = context.product.trees.size();
  add_text(formatted.text.value(), context);
  if (context.product.trees.size() > earlier && names.size() <= most_ordered_tags)
    restore_order(context.product.trees.back().tags, names);
}

void TreeTask::add_tree(const game::Game& game, const pipeline::TaskContext<GameTrees>& context) const {
  if (!game.is_game()) return;
  ++context.product.games;
  const auto strip = [&](game::EventSink next) { return writer::stripping(stripped_, std::move(next)); };
  tree::GameTree& tree = context.product.trees.emplace_back(tree::build_tree(game, strip));
  if (run_.shape.most_plies) cut_lines(tree, *run_.shape.most_plies);
  context.product.nodes += tree.size();
}

}  // namespace pgnlint::jobs
