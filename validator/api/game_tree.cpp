#include "pgnlint/game_tree.hpp"

#include <algorithm>
#include <stdexcept>

#include "api/internals.hpp"
#include "game/analysis.hpp"
#include "text/unicode.hpp"
#include "variants/variants.hpp"
#include "writer/pgn_writer.hpp"

namespace pgnlint {
namespace {

using game::TagName;
using tree::NodeId;
using tree::Note;
using NoteKind = game::Event::Kind;

tree::Node& inner(const Node& node) { return Internals::tree_of(node)[Internals::id_of(node)]; }

void require(bool holds, const char* complaint) {
  if (!holds) throw std::logic_error(complaint);
}
void require_move(const Node& node) {
  require(Internals::id_of(node) != NodeId::root, "the start of a game is no move");
}
tree::Node& changeable(const Node& node) {
  require(!node.is_removed(), "this move has been removed from its game");
  Internals::habits_of(node);
  return inner(node);
}

const Note* note_in(const Note& note) { return &note; }
const Note* note_in(const std::variant<Note, NodeId>& item) { return std::get_if<Note>(&item); }

/// Takes a move's items in turn, and gives those notes that are not inside a variation which was kept as text.
class OwnNotes {
 public:
  template <typename Item>
  std::optional<game::Event> operator()(const Item& item) {
    const Note* note = note_in(item);
    if (note == nullptr) return std::nullopt;
    if (note->kind == NoteKind::open) ++depth_;
    if (note->kind == NoteKind::close) --depth_;
    if (depth_ > 0) return std::nullopt;
    return game::Event{.kind = note->kind, .text = note->text, .number = note->number};
  }

 private:
  std::size_t depth_ = 0;
};

template <typename Items, typename Test>
void drop_notes(Items& items, Test test) {
  OwnNotes own;
  std::erase_if(items, [&](const auto& item) {
    const std::optional<game::Event> note = own(item);
    return note && test(*note);
  });
}

template <typename Items>
game::MoveNotes notes_in(const Items& items) {
  game::MoveNotes notes;
  OwnNotes own;
  for (const auto& item : items) {
    if (const std::optional<game::Event> note = own(item)) notes.add(*note);
  }
  return notes;
}

std::string on_one_line(std::string_view text) {
  std::string line = text::to_utf8(text);
  std::replace_if(line.begin(), line.end(), is_line_end, ' ');
  return line;
}

template <typename Items>
void replace_comment(Items& items, std::string_view text) {
  drop_notes(items, [](const game::Event& note) { return note.is_comment(); });
  if (trim(text).empty()) return;
  const auto after_nags = std::find_if(items.begin(), items.end(), [](const auto& item) {
    return note_in(item) == nullptr || note_in(item)->kind != NoteKind::nag;
  });
  // Only a comment behind a `;` can hold a brace.
  const bool has_brace = text.find_first_of("{}") != std::string_view::npos;
  items.insert(after_nags, has_brace ? Note{NoteKind::line_comment, on_one_line(text)}
                                     : Note{NoteKind::comment, text::to_utf8(text)});
}

/// Whether a game has the same start with this tag.
bool keeps_start(const Position& start, TagName name, std::optional<std::string_view> value, bool has_fen) {
  if (name == TagName::fen) return value && Position::from_fen(*value, start.variant()).value == start;
  if (name == TagName::variant) return value && variants::find(*value) == start.variant();
  return name != TagName::set_up || value == (has_fen ? "1" : "0");
}

}  // namespace

MoveAnalysis Node::move() const {
  require_move(*this);
  return game::analyze(variants::rules_of(game_->variant()), (*game_)[inner(*this).parent].position, inner(*this).move);
}

std::string Node::san() const {
  require_move(*this);
  return inner(*this).san;
}

std::string Node::uci() const {
  require_move(*this);
  std::array<char, chess::max_uci_bytes> uci{};
  return {uci.data(), write_uci(uci.data(), inner(*this).move, inner(*this).position.chess960)};
}

std::uint32_t Node::ply() const {
  const auto plies_of = [](const chess::Position& position) {
    return 2 * position.fullmove_number + index_of(position.turn);
  };
  return plies_of(inner(*this).position) - plies_of((*game_)[NodeId::root].position);
}

Position Node::position() const { return Internals::position({game_->variant(), inner(*this).position}); }

std::optional<Node> Node::parent() const {
  return index_ == 0 ? std::nullopt : std::optional(Internals::node(*this, inner(*this).parent));
}

std::vector<Node> Node::children() const {
  std::vector<Node> nodes;
  for (const NodeId id : game_->children(Internals::id_of(*this))) nodes.push_back(Internals::node(*this, id));
  return nodes;
}

bool Node::is_removed() const { return inner(*this).is_removed; }

std::string Node::comment() const { return notes_in(inner(*this).after).comment; }

std::string Node::comment_before() const { return notes_in(inner(*this).before).comment; }

std::vector<unsigned> Node::nags() const { return notes_in(inner(*this).after).nags; }

const CommentHabits& Node::Game::habits() {
  std::call_once(has_habits_, [this] {
    const std::string text = text_of(*this);
    thread_local reader::SectionReader reader;
    const reader::Section section = reader.read(text, 0, reader::Format::pgn, english());
    const auto tag = std::find_if(tags.rbegin(), tags.rend(),
                                  [](const auto& each) { return each.first == spelling_of(TagName::time_control); });
    const annotations::ClockReader clocks(section, tag != tags.rend() ? std::string_view(tag->second) : "",
                                          (*this)[NodeId::root].position.fullmove_number);
    habits_ = {clocks.unit_of_short_clocks(), annotations::score_habits_of(section)};
  });
  return habits_;
}

std::optional<double> Node::clock() const {
  const auto seconds =
      index_ == 0 ? std::nullopt
                  : annotations::ClockReader::seconds_left(comment(), [this] { return game_->habits().short_clocks; });
  return seconds ? std::optional(seconds->nearest_double()) : std::nullopt;
}

annotations::Evaluation Internals::evaluation_of(const Node& node) {
  const std::string comment = node.comment();
  if (comment.empty()) return {};
  const annotations::ScoreHabits habits = node.game_->habits().scores;
  return node.index_ == 0 ? evaluation_at_start(comment, habits)
                          : evaluation_in(comment, opponent(inner(node).position.turn), habits);
}

std::optional<std::int64_t> Node::eval_cp() const { return Internals::evaluation_of(*this).centipawns; }
std::optional<std::int64_t> Node::eval_mate() const { return Internals::evaluation_of(*this).moves_to_mate; }

// NOLINTBEGIN(readability-make-member-function-const): these change the game that the node stands for.
void Node::set_comment(std::string_view text) { replace_comment(changeable(*this).after, text); }

void Node::set_comment_before(std::string_view text) {
  require_move(*this);
  const bool starts_variation = (*game_)[inner(*this).parent].next != Internals::id_of(*this);
  require(starts_variation || trim(text).empty(),
          "this move starts no variation, so set the comment of the move before it");
  replace_comment(changeable(*this).before, text);
}

void Node::set_nags(const std::vector<unsigned>& nags) {
  if (std::any_of(nags.begin(), nags.end(), [](unsigned nag) { return nag > 255; }))
    throw std::invalid_argument("NAGs run from 0 to 255");
  auto& items = changeable(*this).after;
  drop_notes(items, [](const game::Event& note) { return note.kind == NoteKind::nag; });
  auto place = items.begin();
  for (const unsigned nag : nags) place = items.insert(place, Note{NoteKind::nag, "", nag}) + 1;
}

Checked<Node> Node::add(std::string_view move) {
  changeable(*this);
  Checked<Node> checked;
  const auto legal = judge_public_move(position(), move, checked.findings);
  if (!legal) return checked;
  const std::vector<Node> answers = children();
  const auto same =
      std::find_if(answers.begin(), answers.end(), [&](const Node& each) { return inner(each).move == legal->move; });
  checked.value = same != answers.end()
                      ? *same
                      : Internals::node(*this, game_->add(Internals::id_of(*this), legal->move, legal->analysis.san));
  return checked;
}

void Node::remove() {
  require_move(*this);
  if (is_removed()) return;
  changeable(*this);
  game_->remove(Internals::id_of(*this));
}

void Node::promote() {
  require_move(*this);
  changeable(*this);
  game_->promote(Internals::id_of(*this));
}

void GameTree::set_tag(std::string_view name, std::optional<std::string_view> value) {
  tree::GameTree& game = *root_.game_;
  const auto known = game::find_tag_name(name);
  const auto is_allowed = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  if (name.empty() || name.front() == '_' || !std::all_of(name.begin(), name.end(), is_allowed))
    throw std::invalid_argument(text::backticked(name) +
                                " is no tag name: use only the letters A to Z, digits and `_`");
  if (known && !keeps_start(root_.position(), *known, value, tag(spelling_of(TagName::fen)).has_value()))
    throw std::invalid_argument("the moves depend on " + text::backticked(name) + ", so start a new game to change it");
  if (known == TagName::result && value && !standard_result_in(*value))
    throw std::invalid_argument(text::backticked(*value) + " is none of `1-0`, `0-1`, `1/2-1/2` and `*`");
  if (known == TagName::result) game.result = game.result_after_moves = value.value_or("*");
  if (known == TagName::time_control) changeable(root_);
  if (known) name = spelling_of(*known);
  const auto is_named = [&](const auto& tag) { return tag.first == name; };
  const auto place = std::find_if(game.tags.begin(), game.tags.end(), is_named) - game.tags.begin();
  std::pair added(std::string(name), on_one_line(value.value_or("")));  // Both may lie in the tag that goes.
  std::erase_if(game.tags, [&](const auto& each) { return each.first == added.first; });
  if (value) game.tags.insert(game.tags.begin() + place, std::move(added));
}
// NOLINTEND(readability-make-member-function-const)

GameTree::GameTree(const Position& start) : root_(Internals::root({start.variant(), Internals::of(start).position})) {
  if (start.variant() == Variant::chess960 || start != Position::start(start.variant()))
    root_.game_->tags.emplace_back(spelling_of(TagName::fen), start.fen());
}

GameTree::GameTree(const GameTree& other)
    : GameTree(Internals::game(*other.root_.game_, other.root_.game_->habits())) {}

GameTree& GameTree::operator=(GameTree other) noexcept {
  root_ = std::move(other.root_);
  return *this;
}

std::vector<Node> GameTree::main_line() const {
  std::vector<Node> line;
  for (auto id = inner(root_).next; id; id = (*root_.game_)[*id].next) line.push_back(Internals::node(root_, *id));
  return line;
}

std::vector<Node> GameTree::nodes() const {
  std::vector<Node> all;
  all.reserve(root_.game_->size());
  root_.game_->for_each_event([](const game::Event& /*event*/) {},
                              [&](NodeId id) { all.push_back(Internals::node(root_, id)); });
  return all;
}

const std::vector<std::pair<std::string, std::string>>& GameTree::tags() const { return root_.game_->tags; }

std::optional<std::string_view> GameTree::tag(std::string_view name) const {
  if (const auto known = game::find_tag_name(name)) name = spelling_of(*known);
  const auto last = std::find_if(tags().rbegin(), tags().rend(), [&](const auto& each) { return each.first == name; });
  return last != tags().rend() ? std::optional<std::string_view>(last->second) : std::nullopt;
}

std::string GameTree::pgn() const { return text_of(*root_.game_); }

std::string text_of(const tree::GameTree& game, const writer::Style& style, bool keeps_comments_whole) {
  std::string text;
  writer::PgnWriter writer(text, style);
  std::size_t depth = 0;
  game.for_each_event([&](game::Event event) {
    if (keeps_comments_whole && event.kind == NoteKind::comment) event.stays_whole = true;
    if (event.kind == NoteKind::close) --depth;
    if (event.kind == NoteKind::open && ++depth > reader::max_variation_depth)
      throw std::length_error("the variations are more than 1,000 deep, which is the limit");
    writer(event);
  });
  if (text.size() > reader::max_game_bytes)
    throw std::length_error("the game is larger than 64 MiB, which is the limit");
  return text;
}

}  // namespace pgnlint
