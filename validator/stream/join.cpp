#include "stream/join.hpp"

#include "rewrite/game_copy.hpp"
#include "stream/patched_text.hpp"

namespace pgnlint::stream {

bool Join::moves_games_of(const Document& document) const {
  const bool is_zip_member = document.name != document.input.name;
  return has_several_inputs || is_zip_member || document.host ||
         (language != nullptr && language != document.settings.language);
}

void Join::add_copy(std::string_view game, std::string_view closing, const Language& written_in,
                    text::Buffer& out) const {
  const std::size_t start = out.size();
  if (!closing.empty()) game = trim_end(game);
  if (language != nullptr && language != &written_in) {
    out += rewrite::translated(game, written_in, *language);
  } else {
    out += game;
  }
  out += closing;
  LineWatch line;
  line.pass(out.view().substr(start));
  out += line.gap();
}

}  // namespace pgnlint::stream
