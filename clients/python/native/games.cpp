#include "native/games.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>
#include <algorithm>
#include <bit>

#include "api/stored_game.hpp"
#include "native/arrow_texts.hpp"
#include "options/names.hpp"
#include "text/failure.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::python {
namespace {

namespace nb = nanobind;

template <typename Value>
Value value_of(const Checked<Value>& checked) {
  if (checked.value) return *checked.value;
  for (const Finding& finding : checked.findings) {
    if (finding.severity == Severity::error) throw text::Failure(finding.message + " [" + finding.rule + "]");
  }
  throw text::Failure("there is nothing to read");
}

Position position_of(const std::optional<std::string>& fen, const std::optional<std::string>& variant_name) {
  const auto variant = variant_name ? std::optional(options::variant_named(*variant_name)) : std::nullopt;
  return fen ? value_of(Position::from_fen(*fen, variant)) : Position::start(variant.value_or(Variant::standard));
}

std::vector<std::string> legal_moves_of(const Position& position) {
  std::vector<std::string> moves;
  for (MoveAnalysis& move : position.legal_moves()) moves.push_back(std::move(move.uci));
  std::sort(moves.begin(), moves.end());
  return moves;
}

std::string text_in(nb::handle value, std::string_view what) {
  if (!nb::isinstance<nb::str>(value))
    throw WrongType(text::phrase("{} is a string, not of the type {}", what, nb::inst_name(value).c_str()));
  Py_ssize_t size = 0;
  const char* bytes = PyUnicode_AsUTF8AndSize(value.ptr(), &size);
  if (bytes == nullptr) throw nb::python_error();
  return {bytes, static_cast<std::size_t>(size)};
}

std::optional<std::string> ending_of(const Position& position) {
  const std::optional<GameEnd> ending = position.ending();
  return ending ? std::optional(std::string(name_of(*ending))) : std::nullopt;
}

bool is_start(const Node& node) { return Internals::id_of(node) == tree::NodeId::root; }

void set_nags(Node& node, nb::handle nags) {
  if (nb::isinstance<nb::str>(nags) || !nb::hasattr(nags, "__iter__"))
    throw WrongType("`nags` takes numbers, as in `[1, 14]`");
  std::vector<unsigned> numbers;
  for (const nb::handle each : nb::list(nags)) {
    if (!nb::try_cast(each, numbers.emplace_back())) throw text::Failure("NAGs are whole numbers from 0 to 255");
  }
  node.set_nags(numbers);
}

/// It runs no code of Python's, in which a daemon thread could be ended.
nb::object position_after(const Node& node) {
  static PyObject* type = nullptr;  // A guarded static could deadlock with the interpreter's lock.
  if (type == nullptr) type = nb::object(nb::module_::import_("pgnlint._position").attr("Position")).release().ptr();
  nb::object position = nb::steal(PyType_GenericAlloc(reinterpret_cast<PyTypeObject*>(type), 0));
  if (!position) throw nb::python_error();
  position.attr("_native") = node.position();
  return position;
}

std::string describe(const Node& node) {
  if (is_start(node)) return "<pgnlint.Node at the start>";
  return text::phrase("<pgnlint.Node {} at ply {}{}>", node.san(), node.ply(), node.is_removed() ? ", removed" : "");
}

void define_position(nb::module_& module) {
  module.def("position", position_of, nb::arg().none(), nb::arg().none());
  nb::class_<Position>(module, "Position", nb::is_final())
      .def("fen", &Position::fen)
      .def("variant", [](const Position& position) { return options::variant_names()[index_of(position.variant())]; })
      .def("is_whites_turn", [](const Position& position) { return position.to_move() == Color::white; })
      .def("epd", &Position::epd)
      .def("zobrist", &Position::zobrist)
      .def("is_check", &Position::is_check)
      .def("ending", ending_of)
      .def("san",
           [](const Position& position, const std::string& move) { return value_of(position.analyze(move)).san; })
      .def("legal_moves", legal_moves_of)
      .def("play", [](const Position& position, const std::string& move) { return value_of(position.play(move)); });
}

// A loop makes millions of these, so no class of Python's stands around them.
void define_node(nb::module_& module) {
  nb::class_<Node>(module, "Node", nb::is_final(),
                   "A move of a game, or its start. It stays safe to read after it is removed.")
      .def_prop_ro(
          "san", [](const Node& node) { return is_start(node) ? "" : node.san(); },
          "The move, as in `Nf3`. Empty for the start.")
      .def_prop_ro(
          "uci", [](const Node& node) { return is_start(node) ? "" : node.uci(); },
          "The move, as in `g1f3`. Empty for the start.")
      .def_prop_ro("ply", &Node::ply, "How many moves lead to it.")
      .def_prop_ro("position", position_after, "After the move.")
      .def_prop_ro("parent", &Node::parent, "None for the start.")
      .def_prop_ro("children", &Node::children, "The moves that answer it, the main one first.")
      .def_prop_ro("is_removed", &Node::is_removed)
      .def_prop_ro("clock", &Node::clock, "The mover's time left in seconds, as the comment has it.")
      .def_prop_ro("eval_cp", &Node::eval_cp, "The comment's evaluation in centipawns, from White's side.")
      .def_prop_ro("eval_mate", &Node::eval_mate, "The comment's moves to mate, from White's side.")
      .def_prop_rw(
          "comment", &Node::comment, [](Node& node, nb::handle text) { node.set_comment(text_in(text, "a comment")); },
          nb::for_setter(nb::arg("text").none()), "The text after the move.")
      .def_prop_rw(
          "comment_before", &Node::comment_before,
          [](Node& node, nb::handle text) { node.set_comment_before(text_in(text, "a comment")); },
          nb::for_setter(nb::arg("text").none()), "The text that opens a variation, at its first move.")
      .def_prop_rw(
          "nags", [](const Node& node) { return nb::tuple(nb::cast(node.nags())); }, set_nags,
          nb::for_setter(nb::arg("nags").none()), "Numbers, such as 1 for `!`.")
      .def(
          "add", [](Node& node, nb::handle move) { return value_of(node.add(text_in(move, "a move"))); },
          nb::arg("move").none(),
          "The child with this move in SAN or UCI. A new one comes last. ValueError says why it cannot be played.")
      .def("remove", &Node::remove, "Takes it out of its game, with all that follows it.")
      .def("promote", &Node::promote, "Makes it its parent's first child.")
      .def(
          "__eq__", [](const Node& node, const Node& other) { return node == other; }, nb::is_operator())
      .def("__hash__",
           [](const Node& node) {
             return static_cast<Py_ssize_t>(
                 std::hash<const void*>()(&Internals::tree_of(node)[Internals::id_of(node)]) >> 3U);
           })
      .def("__repr__", describe);
}

void define_game(nb::module_& module) {
  module.def("new_game", [](const Position& start) { return GameTree(start); });
  module.def("restored_game", [](std::string text, tree::GameTree::Tags tags, std::uint8_t clocks,
                                 std::uint32_t scores) {
    const CommentHabits habits{annotations::ClockReader::Unit{clocks}, std::bit_cast<annotations::ScoreHabits>(scores)};
    return StoredGame{std::move(text), std::move(tags), habits}.restored();
  });
  nb::class_<GameTree>(module, "Game", nb::is_final())
      .def("root", &GameTree::root)
      .def("mainline", &GameTree::main_line)
      .def("nodes", &GameTree::nodes)
      .def("tags", [](const GameTree& game) { return game.tags(); })
      .def("tag", [](const GameTree& game, nb::handle name) { return game.tag(text_in(name, "a tag's name")); })
      .def(
          "set_tag",
          [](GameTree& game, nb::handle name, nb::handle value) {
            game.set_tag(text_in(name, "a tag's name"), text_in(value, "a tag's value"));
          },
          nb::arg().none(), nb::arg().none())
      .def("drop_tag", [](GameTree& game, const std::string& name) { game.set_tag(name, std::nullopt); })
      .def("pgn", &GameTree::pgn)
      .def("copy", [](const GameTree& game) { return game; })
      .def("stored", [](const GameTree& game) {
        const StoredGame stored = StoredGame::of(game);
        return nb::make_tuple(stored.text, stored.tags, index_of(stored.habits.short_clocks),
                              std::bit_cast<std::uint32_t>(stored.habits.scores));
      });
}

}  // namespace

void define_games(nb::module_& module) {
  define_position(module);
  define_node(module);
  define_game(module);
}

}  // namespace pgnlint::python
