#pragma once

#include <cstdint>
#include <functional>

#include "jobs/request.hpp"
#include "runs/run.hpp"

namespace pgnlint::runs {

/// `extract` for a front end that prints nothing. A run that the program would end with status 2 throws
/// `jobs::UnreadableInput`. `tell_count` gets the number of games that are written.
jobs::Omissions extract_quietly(const options::RunOptions& options, Sources sources,
                                const std::function<void(std::uint64_t)>& tell_count);

}  // namespace pgnlint::runs
