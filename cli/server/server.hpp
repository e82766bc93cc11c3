#pragma once

#include "server/channel.hpp"

namespace pgnlint::cli::server {

/// Speaks the Language Server Protocol until the editor ends it. Returns whether it had asked for `shutdown` first.
bool serve(Channel& channel);

}  // namespace pgnlint::cli::server
