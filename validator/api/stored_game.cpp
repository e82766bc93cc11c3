#include "api/stored_game.hpp"

#include <optional>
#include <stdexcept>

#include "lint/linter.hpp"

namespace pgnlint {
namespace {

void lint_text(std::string_view text, const lint::Listener& listener) {
  thread_local lint::Linter linter;
  linter.lint({text}, {.suggest_repairs = false}, listener);
}

}  // namespace

StoredGame StoredGame::of(const GameTree& game) {
  const tree::GameTree& tree = Internals::tree_of(game.root());
  return {text_of(tree, {.layout = {.width = 0}}, true), tree.tags, Internals::habits_of(game.root())};
}

GameTree StoredGame::restored() const {
  std::optional<tree::GameTree> tree;
  lint_text(text, {.on_section = [&](const lint::JudgedGame& game) {
              if (game.is_game() && game.main_line_is_whole) tree = tree::build_tree(game);
              if (!game.is_game() && tree)
                for_each_event(game, [&](const game::Event& note) {
                  tree->below_result.push_back({note.kind, std::string(note.text)});
                });
            }});
  if (!tree) throw std::invalid_argument("this is no stored game");
  tree->tags = tags;
  return Internals::game(*std::move(tree), habits);
}

std::string valid_pgn_of(const GameTree& game) {
  std::string text = game.pgn();
  std::string error;
  lint_text(text, {[&](const findings::Fault& fault, const lint::JudgedGame& /*game*/) {
              if (fault.rule->severity == Severity::error && error.empty())
                error = fault.message + " [" + std::string(fault.rule->name) + "]";
            }});
  if (!error.empty()) throw std::invalid_argument(error);
  return text;
}

}  // namespace pgnlint
