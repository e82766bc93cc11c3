#include "files/board_json.hpp"

#include <nlohmann/json.hpp>

#include "text/failure.hpp"
#include "text/phrase.hpp"
#include "text/unicode.hpp"

namespace pgnlint::cli {
namespace {

using nlohmann::json;
using text::phrase;

json parse(std::string_view text, const json::parser_callback_t& keep) {
  constexpr int deepest = 16;
  try {
    return json::parse(text, [&](int depth, json::parse_event_t event, json& value) {
      if (depth > deepest) throw Failure("the JSON is nested too deeply");
      return !keep || keep(depth, event, value);
    });
  } catch (const json::exception& error) {
    const std::string_view message = error.what();
    throw Failure("not valid JSON: " + text::printable(message.substr(message.find("] ") + 2, 200)));
  }
}

/// Null if the key is missing or its value is null.
const json* find(const json& object, const char* key) {
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

std::string word_at(const json& object, const char* key, std::string_view missing) {
  const json* value = find(object, key);
  if (value == nullptr || (value->is_string() && value->get<std::string>().empty())) return std::string(missing);
  if (value->is_number_unsigned()) return value->dump();
  if (!value->is_string() || value->get<std::string>().find(' ') != std::string::npos) {
    throw Failure(phrase("`{}` cannot be {}", key, text::backticked(value->dump())));
  }
  return value->get<std::string>();
}

std::string rank_text(const json& squares, Rank rank, const json* promoted) {
  if (!squares.is_array() || squares.size() != 8)
    throw Failure(phrase("rank {} of `board` must be a list of 8 strings", rank));
  std::string text;
  for (unsigned file = 0; file < 8; ++file) {
    const Square square(static_cast<File>(file), rank);
    const std::string letter = squares[file].is_string() ? squares[file].get<std::string>() : squares[file].dump();
    if (letter.size() > 1 || letter.find_first_not_of("PNBRQKpnbrqk") != std::string::npos) {
      throw Failure(phrase("{} on {} of `board` is neither a piece letter nor \"\"", text::backticked(letter), square));
    }
    if (!letter.empty()) {
      const bool is_promoted =
          promoted != nullptr && std::find(promoted->begin(), promoted->end(), square.name()) != promoted->end();
      text += is_promoted ? letter + '~' : letter;
    } else if (!text.empty() && is_digit(text.back())) {
      ++text.back();
    } else {
      text += '1';
    }
  }
  return text;
}

}  // namespace

void read_baseline_json(std::string_view text, std::uint64_t newest_version,
                        const std::function<void(const std::string& file, const std::string& fingerprint)>& add_entry) {
  bool has_bad_entry = false;
  // Entries are taken as they are parsed, and not kept.
  const json baseline = parse(text, [&](int depth, json::parse_event_t event, const json& entry) {
    if (depth != 2 || event != json::parse_event_t::object_end) return true;
    const json* file = find(entry, "file");
    const json* fingerprint = find(entry, "fingerprint");
    const bool is_whole = file != nullptr && file->is_string() && fingerprint != nullptr && fingerprint->is_string();
    if (is_whole) add_entry(file->get<std::string>(), fingerprint->get<std::string>());
    has_bad_entry = has_bad_entry || !is_whole;
    return false;
  });
  const json* version = find(baseline, "version");
  if (version != nullptr && version->is_number_unsigned() && *version > newest_version) {
    throw Failure(phrase("this baseline has version {}, which needs a newer pgnlint", version->dump()));
  }
  const json* findings = find(baseline, "findings");
  if (version == nullptr || *version != newest_version || findings == nullptr || *findings != json::array() ||
      has_bad_entry) {
    throw Failure("this is no baseline: write one with `--write-baseline`");
  }
}

BoardDescription read_board_json(std::string_view text) {
  const json object = parse(text, nullptr);
  const json* board = find(object, "board");
  if (board == nullptr || !board->is_array() || board->size() != 8)
    throw Failure("`board` must be a list of 8 ranks, from rank 1 up");
  std::string fen;
  for (unsigned rank = 8; rank-- > 0;)
    fen += rank_text((*board)[rank], static_cast<Rank>(rank), find(object, "promoted")) + (rank > 0 ? "/" : "");
  if (find(object, "pockets") != nullptr) fen += '[' + word_at(object, "pockets", "") + ']';
  std::string turn = word_at(object, "to_move", "w");
  if (same_ignoring_case(turn, "white") || same_ignoring_case(turn, "black")) turn = to_small(turn.front());
  fen += phrase(" {} {} {}", turn, word_at(object, "castling_rights", "-"), word_at(object, "ep_target", "-"));
  if (find(object, "checks_left") != nullptr) fen += ' ' + word_at(object, "checks_left", "3+3");
  fen += phrase(" {} {}", word_at(object, "halfmove_clock", "0"), word_at(object, "fullmove_number", "1"));
  const json* variant = find(object, "variant");
  return {fen, variant != nullptr && variant->is_string() ? std::optional(variant->get<std::string>()) : std::nullopt};
}

}  // namespace pgnlint::cli
