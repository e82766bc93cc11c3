#include "stream/inputs.hpp"

#include <algorithm>
#include <set>

#include "text/file_kind.hpp"

namespace pgnlint::cli {
namespace {

namespace fs = std::filesystem;

std::string name_for(const fs::path& path) {
  std::string name = path.string();
  while (name.starts_with("./") && name.size() > 2 && name[2] != '/') name.erase(0, 2);
  return name;
}

class Finder {
 public:
  Finder(const Arguments& arguments, const Policy& policy) : arguments_(arguments), policy_(policy) {}

  std::vector<Input> find() {
    const bool reads_pipe = arguments_.command == Command::fen || !arguments_.stdin_filename.empty();
    if (arguments_.operands.empty()) add_operand(reads_pipe ? "-" : ".");
    for (const std::string& operand : arguments_.operands) add_operand(operand);
    return std::move(inputs_);
  }

 private:
  void add_operand(const std::string& operand) {
    std::error_code ignored;
    if (operand == "-") {
      const std::string& given = arguments_.stdin_filename;
      // Text on its way through a formatter must come out again, excluded or not.
      const bool is_filter = arguments_.command == Command::fmt || arguments_.fix;
      if (!given.empty() && !is_filter && arguments_.force_exclude && policy_.excludes(given)) return;
      inputs_.push_back({.name = given.empty() ? "-" : name_for(given),
                         .path = given.empty() ? "-" : given,
                         .is_standard_input = true,
                         .stamp = os::File::standard_input().stamp()});
    } else if (arguments_.force_exclude && policy_.excludes(operand)) {
      return;
    } else if (fs::is_directory(operand, ignored)) {
      add_folder(operand);
    } else {
      add_file(operand);
    }
  }

  void add_file(const fs::path& path) {
    inputs_.push_back({.name = name_for(path), .path = path, .stamp = os::stamp_of(path)});
  }

  void add_folder(const fs::path& folder) {
    const std::size_t found_before = inputs_.size();
    has_excluded_ = false;
    visited_.clear();
    // To name an excluded folder is to ask for it.
    search(folder, !policy_.excludes(folder));
    if (inputs_.size() == found_before && !has_excluded_) {
      inputs_.push_back({.name = folder.string(), .path = folder, .error = "no PGN file in this folder"});
    }
  }

  bool is_wanted(const std::string& name) const {
    const auto format = format_of(name);
    const bool is_macos_metadata = name.starts_with("._");
    return format && !is_macos_metadata && (format == lint::Format::pgn || arguments_.command == Command::check);
  }

  void search(const fs::path& folder, bool obey_excludes) {  // NOLINT(misc-no-recursion): as deep as a path is long.
    std::error_code error;
    if (!visited_.insert(fs::canonical(folder, error)).second) return;
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error))
      entries.push_back(*entry);
    if (error)
      inputs_.push_back(
          {.name = name_for(folder), .path = folder, .error = "cannot read the folder: " + error.message()});
    std::sort(entries.begin(), entries.end());
    for (const fs::directory_entry& entry : entries) {
      const std::string name = entry.path().filename().string();
      const bool is_folder = entry.is_directory(error);
      if (is_folder ? name.starts_with('.') : !is_wanted(name)) continue;
      if (obey_excludes && policy_.excludes(entry.path())) {
        has_excluded_ = true;
      } else if (is_folder) {
        search(entry.path(), obey_excludes);
      } else {
        add_file(entry.path());
      }
    }
  }

  const Arguments& arguments_;
  const Policy& policy_;
  std::vector<Input> inputs_;
  std::set<fs::path> visited_;  // Symlinks can make a loop.
  bool has_excluded_ = false;
};

}  // namespace

std::optional<lint::Format> format_of(std::string_view name) {
  for (const std::string_view compression : {".zst", ".zstd", ".gz", ".bz2", ".xz"}) {
    if (text::has_extension(name, compression)) name.remove_suffix(compression.size());
  }
  if (text::has_extension(name, ".pgn")) return lint::Format::pgn;
  if (text::has_extension(name, ".fen")) return lint::Format::fen;
  if (text::has_extension(name, ".epd")) return lint::Format::epd;
  return std::nullopt;
}

std::vector<Input> find_inputs(const Arguments& arguments, const Policy& policy) {
  return Finder(arguments, policy).find();
}

}  // namespace pgnlint::cli
