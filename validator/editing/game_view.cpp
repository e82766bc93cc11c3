#include "editing/game_view.hpp"

#include "base/characters.hpp"
#include "chess/fen.hpp"
#include "chess/san.hpp"
#include "game/walk.hpp"
#include "table/board_picture.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::editing {
namespace {

using chess::Position;
using game::TagName;
using text::phrase;

/// Those of the tags that say something.
std::string known_values(const game::Game& game, std::initializer_list<TagName> names, std::string_view separator) {
  std::string joined;
  for (const TagName name : names) {
    const Tag* tag = game.tags.find(name);
    const std::string_view value = tag != nullptr ? trim(game.text_of(tag->value)) : "";
    if (value.find_first_not_of("?.") == std::string_view::npos) continue;
    joined.append(joined.empty() ? "" : separator).append(text::printable(text::first_characters(value, 80)));
  }
  return joined;
}

std::string title_of(const game::Game& game) {
  for (const std::string& title :
       {known_values(game, {TagName::white, TagName::black}, " - "), known_values(game, {TagName::event}, "")}) {
    if (!title.empty()) return title;
  }
  const std::string_view start =
      trim(game.section.text.substr(game.section.tokens.empty() ? 0 : game.section.tokens.front().span.offset));
  return text::printable(text::first_characters(start.substr(0, start.find_first_of("\r\n")), 40));
}

/// A word that stands for a move in a position that is known.
struct Attempt {
  std::uint32_t token;
  std::uint32_t parent;
  std::size_t depth;
  const Position& before;
  const Position& after;  // The same, if it is not legal.
  std::optional<chess::Move> move;
};

/// In file order, until `visit` returns false.
template <typename Visit>
void for_each_attempt(const game::Game& game, Visit visit) {
  if (!game.start) return;
  game::Walker walker(game);
  auto fact = game.facts.begin();
  const auto visit_refused_before = [&](std::size_t token) {
    for (; fact != game.facts.end() && fact->token < token; ++fact) {
      if (!fact->breaks_line()) continue;
      const game::MoveSite site = walker.site_of(*fact);
      if (!visit(Attempt{fact->token, site.parent, site.depth, site.position, site.position, {}})) return false;
    }
    return true;
  };
  for (const game::Ply ply : game.plies) {
    if (!visit_refused_before(ply.token)) return;
    const game::Step step = walker.play(ply);
    if (!visit(Attempt{ply.token, step.parent, ply.depth, step.before, step.after, ply.move})) return;
  }
  visit_refused_before(game.section.tokens.size());
}

std::string name_of(const Attempt& attempt, const game::Game& game) {
  const std::string word =
      attempt.move
          ? to_string(game::standard_spelling(*game.rules, attempt.before, *attempt.move, attempt.after),
                      *game.section.language)
          : text::printable(text::first_characters(game.section.text_of(game.section.tokens[attempt.token]), 16));
  return phrase("{}{} {}", attempt.before.fullmove_number, attempt.before.turn == Color::white ? "." : "...", word);
}

Hover hover_of(const game::Game& game, const Position& position, ByteRange bytes, std::string caption) {
  text::Buffer board;
  table::write_grid(board, position.board, Color::white);
  return {bytes, std::move(caption), std::string(board.view()), to_fen(*game.rules, position)};
}

ShownPosition shown(const game::Game& game, const Position& position) {
  return {to_fen(*game.rules, position), position.in_check ? position.board.king(position.turn) : std::nullopt};
}

}  // namespace

Span GameView::whole() const { return Span::of(trim(game_.section.text), game_.section.text); }

ByteRange GameView::bytes_of(Span span) const {
  const std::uint64_t begin = locator_.in_file(game_.offset + span.offset);
  return {begin, span.length == 0 ? begin : locator_.in_file(game_.offset + span.end() - 1) + 1};
}

Stretch GameView::stretch_of(Span span) const {
  return {bytes_of(span), locator_.move_to(game_.offset + span.offset), locator_.peek(game_.offset + span.end())};
}

GameEntry GameView::entry() const {
  return {bytes(), bytes_of(game_.heading()), title_of(game_),
          known_values(game_, {TagName::event, TagName::date, TagName::result}, ", ")};
}

std::optional<Hover> GameView::hover_at(std::uint64_t offset) const {
  std::optional<Hover> found;
  if (game_.start && game_.fen && touches(bytes_of(game_.fen->span), offset))
    found = hover_of(game_, *game_.start, bytes_of(game_.fen->span), phrase("{} to move", game_.start->turn));
  for_each_attempt(game_, [&](const Attempt& attempt) {
    const ByteRange bytes = bytes_of(game_.section.tokens[attempt.token].span);
    if (!touches(bytes, offset)) return bytes.begin < offset;
    found = hover_of(game_, attempt.after, bytes,
                     attempt.move ? "after " + name_of(attempt, game_)
                                  : phrase("before {}'s move {}", attempt.before.turn, attempt.before.fullmove_number));
    return true;
  });
  return found;
}

MoveTree GameView::tree() const {
  MoveTree tree{.stretch = stretch_of(whole()), .entry = entry()};
  if (game_.start) tree.start = shown(game_, *game_.start);
  std::vector<std::optional<std::size_t>> shown_as(1);  // Each ply's place among the moves, after none for the start.
  std::vector<std::uint32_t> tokens_of_moves;
  for_each_attempt(game_, [&](const Attempt& attempt) {
    tree.is_cut = tree.moves.size() == most_shown_moves;
    if (tree.is_cut) return false;
    const auto& tokens = game_.section.tokens;
    const bool is_numbered = attempt.token > 0 && tokens[attempt.token - 1].kind == TokenKind::move_number;
    const Location lead = locator_.move_to(game_.offset + tokens[attempt.token - (is_numbered ? 1 : 0)].span.offset);
    ShownMove& move = tree.moves.emplace_back(ShownMove{.stretch = stretch_of(tokens[attempt.token].span),
                                                        .lead = lead,
                                                        .previous = shown_as[attempt.parent],
                                                        .depth = attempt.depth,
                                                        .name = name_of(attempt, game_),
                                                        .is_played = attempt.move.has_value(),
                                                        .position = shown(game_, attempt.after)});
    tokens_of_moves.push_back(attempt.token);
    if (attempt.move) shown_as.emplace_back(tree.moves.size() - 1);
    if (attempt.move && attempt.move->kind != chess::MoveKind::null)
      move.path.emplace(attempt.move->from, attempt.move->destination());
    return true;
  });
  close_lines(tree, tokens_of_moves);
  return tree;
}

void GameView::close_lines(MoveTree& tree, const std::vector<std::uint32_t>& tokens_of_moves) const {
  std::vector<std::vector<ShownMove*>> open_lines(1);
  const auto tokens = game_.section.tokens;
  for (std::size_t token = 0, move = 0; token < tokens.size(); ++token) {
    if (move < tokens_of_moves.size() && tokens_of_moves[move] == token) {
      tree.moves[move].end_of_line = tree.stretch.end;
      open_lines.back().push_back(&tree.moves[move++]);
    } else if (tokens[token].kind == TokenKind::variation_start) {
      open_lines.emplace_back();
    } else if (tokens[token].kind == TokenKind::variation_end && open_lines.size() > 1) {
      for (ShownMove* each : open_lines.back())
        each->end_of_line = locator_.move_to(game_.offset + tokens[token].span.offset);
      open_lines.pop_back();
    }
  }
}

}  // namespace pgnlint::editing
