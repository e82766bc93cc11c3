#include "native/files.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/unique_ptr.h>
#include <nanobind/stl/vector.h>

#include <map>

#include "api/stored_game.hpp"
#include "native/keywords.hpp"
#include "native/reading.hpp"
#include "output/output.hpp"
#include "runs/extract.hpp"
#include "runs/overwrite_guard.hpp"
#include "runs/quiet_extract.hpp"

namespace pgnlint::python {
namespace {

namespace nb = nanobind;

/// The files that `read` was last asked for. One has its stamp once all that it says has been handed out.
/// The interpreter's lock guards them.
std::map<input::Path, std::optional<input::Stamp>>& files_read() {
  static std::map<input::Path, std::optional<input::Stamp>> files;
  return files;
}

class GameReader {
 public:
  explicit GameReader(const Keywords& keywords)
      : run_(run_options_of(keywords, options::Command::games)),
        request_(request_of(keywords, run_)),
        site_(keywords.call_site()) {
    for (const input::Input& input : request_.found.inputs) {
      if (is_file(input)) files_read()[config::real_path(input.path)].reset();
    }
  }

  /// Some games, or none at the end. The last of a file comes alone.
  std::vector<GameTree> next() {
    if (!reading_) {
      reading_.emplace(
          [this](const auto& put, const std::stop_token& stop) { return read_trees(request_, run_, put, stop); }, site_,
          request_.is_small());
    }
    jobs::ReadTrees read = reading_->next().value_or(jobs::ReadTrees());
    if (read.whole_file != nullptr && is_file(*read.whole_file))
      files_read()[config::real_path(read.whole_file->path)] = read.whole_file->stamp;
    std::vector<GameTree> games;
    games.reserve(read.trees.size());
    for (tree::GameTree& each : read.trees) games.push_back(Internals::game(std::move(each)));
    return games;
  }

 private:
  static bool is_file(const input::Input& input) {
    return input.stamp && input.stamp->is_regular && !input.is_standard_input;
  }

  options::RunOptions run_;
  jobs::Request request_;
  CallSite site_;
  std::optional<Reading<jobs::ReadTrees>> reading_;
};

/// Without `commit` it leaves no trace.
class GameWriter {
 public:
  explicit GameWriter(const std::string& path) : path_(config::real_path(path)) {
    options::RunOptions run;
    run.given.spelling = text::Spelling::keyword;
    runs::refuse_other_content("path", path, runs::Content::games, run);
    const Unlocked unlocked;  // To open a named pipe waits for its reader.
    output_.emplace(path);
  }

  void add(const GameTree& game) {
    const std::string text = valid_pgn_of(game);
    const Unlocked unlocked;
    output_.value().write(text);
  }

  /// Why the old file must not be replaced, if so.
  std::optional<std::string> loss() const {
    if (!output_.value().replaces_file() || !input::has_content(path_)) return std::nullopt;
    if (output_->bytes_written() == 0) return "would be emptied, for there is no game to write";
    const auto read = files_read().find(path_);
    if (read == files_read().end()) return std::nullopt;
    if (!read->second) return "has games, text or the sign of a slip that `read` has not given";
    return read->second != input::stamp_of(path_) ? std::optional("has changed since it was read") : std::nullopt;
  }

  void commit() {
    {
      const Unlocked unlocked;
      output_.value().commit();
    }
    files_read().erase(path_);
  }

  void close() { output_.reset(); }

 private:
  input::Path path_;
  std::optional<output::Output> output_;
};

std::uint64_t extract(const nb::dict& given) {
  const Keywords keywords(given);
  options::RunOptions run = run_options_of(keywords, options::Command::extract);
  runs::prepare_extract(run);
  runs::refuse_other_content("output", run.output, runs::extracted_to(run.output), run);
  config::Policies policies = policies_of(run);
  input::Found found = inputs_of(keywords, run, policies);
  Reading<std::uint64_t> reading(
      [&](const auto& put, const std::stop_token& stop) {
        return runs::extract_quietly(run, {.policies = std::move(policies), .found = std::move(found), .stop = stop},
                                     put);
      },
      keywords.call_site());
  std::uint64_t games = 0;
  while (const auto count = reading.next()) games = *count;
  return games;
}

}  // namespace

void define_files(nb::module_& module) {
  module.def("extract", extract);
  module.def("reader", [](const nb::dict& given) { return std::make_unique<GameReader>(Keywords(given)); });
  nb::class_<GameReader>(module, "GameReader", nb::is_final()).def("next", &GameReader::next);
  module.def("writer", [](const nb::bytes& path) {
    return std::make_unique<GameWriter>(std::string(path.c_str(), path.size()));
  });
  nb::class_<GameWriter>(module, "GameWriter", nb::is_final())
      .def("add", &GameWriter::add)
      .def("loss", &GameWriter::loss)
      .def("commit", &GameWriter::commit)
      .def("close", &GameWriter::close);
}

}  // namespace pgnlint::python
