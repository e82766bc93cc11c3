#include "api/stored_game.hpp"

#include <optional>
#include <stdexcept>

#include "lint/linter.hpp"

namespace pgnlint {
namespace {

bool has_words(const tree::GameTree& game) {
  bool is_found = false;
  game.for_each_event([&](const game::Event& event) { is_found = is_found || event.kind == game::Event::Kind::word; });
  return is_found;
}

void lint_text(std::string_view text, bool ignores_variations, const lint::Listener& listener) {
  thread_local lint::Linter linter;
  linter.lint({text}, {.replay = {.ignore_variations = ignores_variations}, .suggest_repairs = false}, listener);
}

}  // namespace

StoredGame StoredGame::of(const GameTree& game) {
  const tree::GameTree& tree = Internals::tree_of(game.root());
  return {text_of(tree, {.layout = {.width = 0}}, true), tree.tags, has_words(tree)};
}

GameTree StoredGame::restored() const {
  std::optional<tree::GameTree> tree;
  lint_text(text, has_unplayed_variations, {.on_section = [&](const lint::JudgedGame& game) {
              if (game.is_game() && game.main_line_is_whole) tree = tree::build_tree(game);
              if (!game.is_game() && tree)
                for_each_event(game, [&](const game::Event& note) {
                  tree->below_result.push_back({note.kind, std::string(note.text)});
                });
            }});
  if (!tree) throw std::invalid_argument("this is no stored game");
  tree->tags = tags;
  return Internals::game(*std::move(tree));
}

std::string valid_pgn_of(const GameTree& game) {
  std::string text = game.pgn();
  std::string error;
  lint_text(text, has_words(Internals::tree_of(game.root())),
            {[&](const findings::Fault& fault, const lint::JudgedGame& /*game*/) {
              if (fault.rule->severity == Severity::error && error.empty())
                error = fault.message + " [" + std::string(fault.rule->name) + "]";
            }});
  if (!error.empty()) throw std::invalid_argument(error);
  return text;
}

}  // namespace pgnlint
