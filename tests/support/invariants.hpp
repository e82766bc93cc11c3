#pragma once

#include <optional>
#include <string>

#include "rewrite/formatter.hpp"
#include "rewrite/play.hpp"

namespace pgnlint::tests {

rewrite::Play play_of(std::string_view text, const lint::Settings& settings = {});

/// The text after `check --fix`.
std::string fixed(std::string_view text, const lint::Settings& settings = {}, bool unsafe_too = false);
/// The text after `fmt`. Nothing if it refuses to rewrite a valid game.
std::optional<std::string> formatted(std::string_view text, const lint::Settings& settings = {},
                                     rewrite::FormatOptions options = {});

/// A finding that `check --fix` leaves and `fmt` does not, or nothing.
std::string evidence_erased_by_fmt(std::string_view text);
/// A comment, tag or move that `check --fix` changes, or nothing. The fixer's own guard has no part in this.
std::string content_changed_by_fix(std::string_view text);

/// Runs every stage on any bytes. Returns the promise that was broken, or nothing.
std::string broken_promise(std::string_view text, lint::Format format);

}  // namespace pgnlint::tests
