#pragma once

#include <optional>
#include <string_view>

#include "lint/settings.hpp"
#include "reader/section.hpp"

namespace pgnlint::lint {

/// What a file seems to be, such as "a PDF document", if it holds no chess. `start` is all of it if `is_whole`.
/// The caller lends the reader, for a new one takes longer to set up than a short text to read.
std::optional<std::string_view> foreign_kind_of(std::string_view start, std::string_view name, const Settings& settings,
                                                bool is_whole, reader::SectionReader& reader);

/// The same for a text that has stray text and no game, such as a server's complaint or a table.
std::optional<std::string_view> kind_without_games(std::string_view text, const Settings& settings,
                                                   reader::SectionReader& reader);

/// Whether a file that starts so surely holds games, whatever its name. They may stand under a heading.
bool starts_as_games(std::string_view start);

}  // namespace pgnlint::lint
