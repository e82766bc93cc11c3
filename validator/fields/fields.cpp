#include "fields/fields.hpp"

#include <functional>

#include "rules/catalogue.hpp"
#include "variants/variants.hpp"

namespace pgnlint::fields {
namespace {

using game::TagName;
using lint::Stage;
using Names = std::vector<std::string>;

Value value_of(bool truth) { return truth; }
Value value_of(const std::string& word) { return word.empty() ? Value() : SafeText{word}; }
Value value_of(const std::optional<Piece>& piece) {
  constexpr std::string_view letters = "PNBRQKpnbrqk";
  return piece ? SafeText{letters.substr(letters.find(piece->letter()), 1)} : Value();
}
Value value_of(const std::optional<Square>& square) {
  static constexpr auto names = [] {
    std::array<std::array<char, 2>, 64> all{};
    for (const Square each : chess::all_squares) all[each.index()] = {letter_of(each.file()), digit_of(each.rank())};
    return all;
  }();
  return square ? SafeText{{names[square->index()].data(), 2}} : Value();
}
Value value_of(const std::optional<Wing>& wing) {
  return wing ? SafeText{wing == Wing::kingside ? "kingside" : "queenside"} : Value();
}

constexpr Field of_game(std::string_view name, Type type, Stage stage, std::string_view meaning,
                        Value (*get)(GameCells&), Names (*choices)() = nullptr) {
  return {.name = name, .type = type, .meaning = meaning, .of_game = get, .stage = stage, .choices = choices};
}

template <auto Get>
constexpr Field of_position(std::string_view name, Type type, std::string_view meaning) {
  return {name, type, meaning, nullptr, [](PositionCells& cells) -> Value { return std::invoke(Get, cells); }};
}

/// The start position has none.
template <auto Get>
constexpr Field of_ply(std::string_view name, Type type, std::string_view meaning,
                       Value (*of_move)(const MoveAnalysis&) = nullptr) {
  const auto get = [](PositionCells& cells) { return cells.follows_move() ? std::invoke(Get, cells) : Value(); };
  return {name, type, meaning, nullptr, get, of_move};
}

template <auto Spell>
constexpr Field spelled(Field field) {
  field.spell = [](const PositionCells& cells, char* out) { return (cells.*Spell)(out); };
  return field;
}

constexpr Field needing(Need need, Field field) {
  field.need = need;
  return field;
}

constexpr Field notation(Field field) {
  field.is_notation = true;
  return field;
}

constexpr Field among(Names (*choices)(), Field field) {
  field.choices = choices;
  return field;
}

template <auto Member>
Value in_analysis(const MoveAnalysis& move) {
  return value_of(move.*Member);
}
template <auto Member>
Value in_effects(PositionCells& cells) {
  return in_analysis<Member>(cells.effects());
}
template <auto Member>
constexpr Field of_effect(std::string_view name, Type type, std::string_view meaning) {
  return notation(of_ply<in_effects<Member>>(name, type, meaning, in_analysis<Member>));
}

Value clock_in_seconds(PositionCells& cells) { return value_if(cells.clock()); }
Value clock_in_milliseconds(PositionCells& cells) {
  const auto seconds = cells.clock();
  return seconds ? seconds->nearest_thousandths() : Value();
}
Value centipawns(PositionCells& cells) { return value_if(cells.evaluation().centipawns); }
Value moves_to_mate(PositionCells& cells) { return value_if(cells.evaluation().moves_to_mate); }

Names result_names() { return {"1-0", "0-1", "1/2-1/2", "*"}; }
Names side_names() { return {"w", "b"}; }
Names wing_names() { return {"kingside", "queenside"}; }
Names ending_names() { return {GameCells::ending_names.begin(), GameCells::ending_names.end()}; }
Names speed_names() { return {annotations::speed_names.begin(), annotations::speed_names.end()}; }
Names variant_names() {
  Names names(variants::all.size());
  std::transform(variants::all.begin(), variants::all.end(), names.begin(), variants::flag_name_of);
  return names;
}
Names error_names() {
  Names names;
  for (const findings::Rule* rule : rules::all_rules()) {
    if (rule->severity == Severity::error) names.emplace_back(rule->name);
  }
  return names;
}

// clang-format off
constexpr std::array field_table{
    of_game("file", Type::text, Stage::read, "The file's name",
            [](GameCells& cells) -> Value { return Text{cells.file()}; }),
    needing(Need::game_numbers,
            of_game("game", Type::integer, Stage::read, "The game's number in its file, from 1",
                    [](GameCells& cells) -> Value { return static_cast<std::int64_t>(cells.game().number); })),
    Field{"line", Type::integer, "The game's first line; in the row of a move, that move's",
          [](GameCells& cells) { return cells.first_line(); }, [](PositionCells& cells) { return cells.line(); },
          nullptr, Stage::read},
    of_game("white_elo", Type::integer, Stage::tagged, "White's rating. `2100?` is 2100, and 0 is none",
            [](GameCells& cells) { return cells.rating(TagName::white_elo); }),
    of_game("black_elo", Type::integer, Stage::tagged, "Black's rating",
            [](GameCells& cells) { return cells.rating(TagName::black_elo); }),
    of_game("year", Type::integer, Stage::tagged, "That of `Date`", [](GameCells& cells) { return cells.year(); }),
    of_game("base_seconds", Type::decimal, Stage::tagged, "The time for the first period of `TimeControl`",
            [](GameCells& cells) { return value_if(cells.time_control().base_seconds); }),
    of_game("increment_seconds", Type::decimal, Stage::tagged, "What each move of that period adds",
            [](GameCells& cells) { return value_if(cells.time_control().increment_seconds); }),
    of_game("speed", Type::text, Stage::tagged, "ultrabullet, bullet, blitz, rapid, classical or correspondence",
            [](GameCells& cells) { return cells.speed(); }, speed_names),
    of_game("result", Type::text, Stage::replayed, "`1-0`, `0-1`, `1/2-1/2` or `*`",
            [](GameCells& cells) -> Value { return SafeText{to_string(cells.game().result)}; }, result_names),
    of_game("score", Type::decimal, Stage::replayed, "1, 0.5 or 0, for White",
            [](GameCells& cells) { return cells.score(); }),
    of_game("variant", Type::text, Stage::replayed, "As `--variant` names it, such as standard or chess960",
            [](GameCells& cells) { return cells.variant(); }, variant_names),
    notation(of_game("start_fen", Type::text, Stage::replayed, "The position that the game starts from",
                     [](GameCells& cells) { return cells.start_fen(); })),
    notation(of_game("final_fen", Type::text, Stage::replayed, "The position that its main line ends in",
                     [](GameCells& cells) { return cells.final_fen(); })),
    of_game("plies", Type::integer, Stage::replayed, "How many plies the main line has",
            [](GameCells& cells) { return cells.game().start ? std::int64_t{cells.game().main_line_plies} : Value(); }),
    notation(of_game("moves", Type::text, Stage::replayed, "The main line in SAN, with spaces and no numbers",
                     [](GameCells& cells) { return cells.main_line(MainLine::Notation::san); })),
    of_game("moves_uci", Type::text, Stage::replayed, "The same in UCI",
            [](GameCells& cells) { return cells.main_line(MainLine::Notation::uci); }),
    of_game("ending", Type::text, Stage::replayed, "How the last position ends the game, if it does, such as checkmate",
            [](GameCells& cells) { return cells.ending(); }, ending_names),
    needing(Need::openings,
            of_game("eco", Type::text, Stage::replayed, "The code of the last position that `--openings` names",
                    [](GameCells& cells) { return cells.eco(); })),
    needing(Need::openings, of_game("opening", Type::text, Stage::replayed, "Its name",
                                    [](GameCells& cells) { return cells.opening(); })),
    needing(Need::words, of_game("tags", Type::map, Stage::replayed, "All tags, as a JSON object",
                                 [](GameCells& cells) { return cells.all_tags(); })),
    needing(Need::words, of_game("pgn", Type::text, Stage::read, "The game's text, as it is written",
                                 [](GameCells& cells) { return cells.written_text(); })),
    of_game("valid", Type::boolean, Stage::judged, "Whether the game has no error",
            [](GameCells& cells) -> Value { return cells.game().is_valid; }),
    of_game("error", Type::text, Stage::judged, "The rule of its first error",
            [](GameCells& cells) { return cells.game().is_valid ? Value() : SafeText{cells.game().first_error->name}; },
            error_names),

    spelled<&PositionCells::spell_ply>(
        of_position<&PositionCells::ply>("ply", Type::integer, "0 for the start position, which has no move")),
    of_position<&PositionCells::variation>("variation", Type::integer, "0 on the main line, else from 1 in file order"),
    of_position<&PositionCells::node>("node", Type::integer, "The move's number among all of its game's, in file order"),
    of_ply<&PositionCells::parent>("parent", Type::integer, "The `node` that it answers, which is 0 for the start"),
    of_position<&PositionCells::depth>("depth", Type::integer, "In how many variations it stands"),
    of_ply<&PositionCells::move_number>("move_number", Type::integer, "The number that the text gives the move"),
    among(side_names, of_ply<&PositionCells::mover>("mover", Type::text, "`w` or `b`: who makes the move")),
    of_ply<&PositionCells::mover_elo>("mover_elo", Type::integer, "That player's rating"),
    of_ply<&PositionCells::opponent_elo>("opponent_elo", Type::integer, "The other player's"),
    of_ply<&PositionCells::mover_score>("mover_score", Type::decimal, "1, 0.5 or 0, for the mover"),
    notation(spelled<&PositionCells::spell_fen>(
        of_position<&PositionCells::fen>("fen", Type::text, "The position after the move"))),
    notation(of_position<&PositionCells::epd>("epd", Type::text,
                                              "The same without counters, and with en passant only if it is legal")),
    of_position<&PositionCells::zobrist>("zobrist", Type::hash, "Its key in a Polyglot book"),
    of_position<&PositionCells::board>("board", Type::board, "From a1, b1 to h8: 0, or 1 to 12 for `PNBRQKpnbrqk`"),
    among(side_names, of_position<&PositionCells::to_move>("to_move", Type::text, "`w` or `b`: whose turn it is in `fen`")),
    of_position<&PositionCells::legal_moves>("legal_moves", Type::text_list, "Those in `fen`, in UCI, sorted"),
    notation(of_position<&PositionCells::material>("material", Type::text, "White's men and Black's, as in `KRPvKR`")),
    of_position<&PositionCells::piece_count>("piece_count", Type::integer, "All men on the board"),
    of_position<&PositionCells::halfmove_clock>("halfmove_clock", Type::integer, "As in `fen`"),
    of_position<&PositionCells::repetitions>("repetitions", Type::integer,
                                             "How often the position has stood in its line, from 1"),
    notation(spelled<&PositionCells::spell_fen_before>(
        of_ply<&PositionCells::fen_before>("fen_before", Type::text, "The position before the move"))),
    notation(of_ply<&PositionCells::epd_before>("epd_before", Type::text, "Its `epd`")),
    of_ply<&PositionCells::zobrist_before>("zobrist_before", Type::hash, "Its `zobrist`"),
    of_ply<&PositionCells::board_before>("board_before", Type::board, "Its `board`"),
    of_ply<&PositionCells::legal_moves_before>("legal_moves_before", Type::text_list, "Those in `fen_before`"),
    needing(Need::words, of_position<&PositionCells::comment>("comment", Type::text, "The text after the move")),
    needing(Need::words,
            of_position<&PositionCells::comment_text>("comment_text", Type::text, "The same without its commands")),
    needing(Need::words, of_ply<&PositionCells::comment_before>("comment_before", Type::text,
                                                                "The text that opens a variation, at its first move")),
    needing(Need::words, of_position<&PositionCells::operations>("operations", Type::text,
                                                                 "Those of a line of EPD, as they are written")),
    of_position<&PositionCells::nags>("nags", Type::integer_list, "The move's NAGs, `!?` and glyphs included"),
    of_ply<clock_in_seconds>("clock", Type::decimal, "The mover's time left, in seconds"),
    of_ply<clock_in_milliseconds>("clock_ms", Type::integer, "The same in milliseconds"),
    of_position<centipawns>("eval_cp", Type::integer, "The evaluation in centipawns, from White's side"),
    of_position<moves_to_mate>("eval_mate", Type::integer, "The moves to mate, from White's side"),
    notation(spelled<&PositionCells::spell_san>(
        of_ply<&PositionCells::san>("san", Type::text, "The move as it should be spelled",
                                    in_analysis<&MoveAnalysis::san>))),
    spelled<&PositionCells::spell_uci>(
        of_ply<&PositionCells::uci>("uci", Type::text, "Castling is `e1g1`; in Chess960 the king takes its rook",
                                    in_analysis<&MoveAnalysis::uci>)),
    of_effect<&MoveAnalysis::piece>("piece", Type::text, "The FEN letter of the piece that moves"),
    of_effect<&MoveAnalysis::from>("from", Type::text, "The square that it leaves"),
    of_effect<&MoveAnalysis::to>("to", Type::text, "Its new square; in castling, the king's"),
    of_effect<&MoveAnalysis::landing_piece>("landing_piece", Type::text, "What then stands there"),
    of_effect<&MoveAnalysis::captured>("captured", Type::text, "The piece that it takes"),
    of_effect<&MoveAnalysis::pawn_moved>("pawn_moved", Type::boolean, "Whether a pawn moves"),
    of_effect<&MoveAnalysis::en_passant>("en_passant", Type::boolean, "Whether it takes en passant"),
    among(wing_names, of_effect<&MoveAnalysis::castling>("castling", Type::text, "kingside or queenside")),
    of_effect<&MoveAnalysis::ep_square>("ep_square", Type::text, "The square that a double step skips"),
    of_effect<&MoveAnalysis::castling_lost>("castling_lost", Type::text, "The rights that either side loses, as `KQ`"),
    of_effect<&MoveAnalysis::check>("check", Type::boolean, "Whether the move gives check"),
    of_effect<&MoveAnalysis::checkmate>("checkmate", Type::boolean, "Whether it mates"),
    of_ply<&PositionCells::notes>("notes", Type::text_list, "The messages of the move's findings"),
};
// clang-format on

}  // namespace

std::string_view name_of(Type type) {
  constexpr std::array names{"boolean", "integer", "decimal", "text", "integer list", "text list",
                             "hash",    "board",   "map",     "byte", "entry"};
  return names[index_of(type)];
}

std::vector<Type> parts_of(Type type) {
  if (type == Type::integer_list) return {Type::integer};
  if (type == Type::text_list) return {Type::text};
  if (type == Type::board) return {Type::byte};
  if (type == Type::map) return {Type::entry};
  if (type == Type::entry) return {Type::text, Type::text};
  return {};
}

std::span<const Field> all_fields() { return field_table; }

const Field* find_field(std::string_view name) {
  const auto found =
      std::find_if(field_table.begin(), field_table.end(), [&](const Field& each) { return each.name == name; });
  return found == field_table.end() ? nullptr : &*found;
}

}  // namespace pgnlint::fields
