#pragma once

#include <optional>
#include <string>

#include "server/inbox.hpp"

namespace pgnlint::cli::server {

/// The protocol's framing: a header with `Content-Length`, an empty line, and that many bytes.
class Channel {
 public:
  Channel(input::File input, input::File output) : input_(std::move(input)), output_(std::move(output)) {}

  bool has_input_within(std::chrono::milliseconds patience) const;
  /// Nothing at the end of the input. Throws `Failure` for a broken frame, and then goes on with the next header.
  std::optional<std::string> receive();
  void send(std::string_view content) const;

 private:
  std::optional<std::string> take_line();

  Inbox input_;
  input::File output_;
  std::string unread_;
};

}  // namespace pgnlint::cli::server
