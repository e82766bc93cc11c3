#include "native/files.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/unique_ptr.h>
#include <nanobind/stl/vector.h>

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

class GameReader {
 public:
  explicit GameReader(const Keywords& keywords)
      : run_(run_options_of(keywords, options::Command::games)),
        request_(request_of(keywords, run_)),
        site_(keywords.call_site()) {}

  /// Some games, or none at the end.
  std::vector<GameTree> next() {
    if (!reading_) {
      reading_.emplace(
          [this](const auto& put, const std::stop_token& stop) { return read_trees(request_, run_, put, stop); }, site_,
          request_.is_small());
    }
    std::vector<tree::GameTree> trees = reading_->next().value_or(std::vector<tree::GameTree>());
    std::vector<GameTree> games;
    games.reserve(trees.size());
    for (tree::GameTree& each : trees) games.push_back(Internals::game(std::move(each)));
    return games;
  }

  /// After the end: the files of a read whose games lack some of what they say.
  nb::list files_not_whole() const {
    nb::list paths;
    for (const input::Input& input : request_.found.inputs) {
      const std::string path = input.path.string();
      if (reading_ && !reading_->is_whole() && input.stamp) paths.append(nb::bytes(path.data(), path.size()));
    }
    return paths;
  }

 private:
  options::RunOptions run_;
  jobs::Request request_;
  CallSite site_;
  std::optional<Reading<std::vector<tree::GameTree>>> reading_;
};

/// Without `commit` it leaves no trace.
class GameWriter {
 public:
  explicit GameWriter(const std::string& path) {
    const Unlocked unlocked;  // To open a named pipe waits for its reader.
    output_.emplace(path);
  }

  void add(const GameTree& game) {
    const std::string text = valid_pgn_of(game);
    const Unlocked unlocked;
    output_.value().write(text);
  }

  void commit() {
    const Unlocked unlocked;
    output_.value().commit();
  }

  void close() { output_.reset(); }

 private:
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
  nb::class_<GameReader>(module, "GameReader", nb::is_final())
      .def("next", &GameReader::next)
      .def("files_not_whole", &GameReader::files_not_whole);
  module.def("writer", [](const nb::bytes& path) {
    return std::make_unique<GameWriter>(std::string(path.c_str(), path.size()));
  });
  nb::class_<GameWriter>(module, "GameWriter", nb::is_final())
      .def("add", &GameWriter::add)
      .def("commit", &GameWriter::commit)
      .def("close", &GameWriter::close);
}

}  // namespace pgnlint::python
