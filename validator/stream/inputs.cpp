#include "stream/inputs.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "rules/across_games.hpp"
#include "stream/source.hpp"
#include "text/escape.hpp"
#include "text/failure.hpp"
#include "text/file_kind.hpp"
#include "text/phrase.hpp"

namespace pgnlint::stream {
namespace {

using config::Policy;

namespace fs = std::filesystem;

std::string name_for(const fs::path& path) {
  std::string name = config::name_of(path);
  while (name.starts_with("./") && name.size() > 2 && name[2] != '/') name.erase(0, 2);
  return name;
}

bool is_named_as_zip(std::string_view name) { return text::has_extension(name, ".zip"); }

class Finder {
 public:
  Finder(const Search& search, const Policy& policy) : search_(search), policy_(policy) {}

  Found find() {
    for (const std::string& named : search_.paths) add_named(named);
    if (policy_.may_compare_games()) drop_repeats(inputs_);  // Or each game of such a file would be its own copy.
    return {std::move(inputs_), skipped_};
  }

 private:
  void add_named(const std::string& named) {
    if (named == "-") {
      const std::string& given = search_.standard_input_name;
      if (!given.empty() && search_.excludes_standard_input && policy_.excludes(given)) return;
      inputs_.push_back({.name = given.empty() ? "-" : name_for(given),
                         .path = given.empty() ? "-" : given,
                         .is_standard_input = true,
                         .stamp = File::standard_input().stamp()});
    } else if (search_.excludes_named_paths && policy_.excludes(named)) {
      return;
    } else if (const auto stamp = stamp_of(named); stamp && stamp->is_folder) {
      add_folder(named);
    } else {
      inputs_.push_back({.name = name_for(named), .path = named, .stamp = stamp});
    }
  }

  void add_folder(const fs::path& folder) {
    const std::size_t found_before = inputs_.size();
    const std::uint64_t zip_files_before = skipped_.zip_files;
    has_excluded_ = false;
    visited_.clear();
    root_ = config::real_path(folder);
    // To name an excluded folder is to ask for it.
    search(folder, !policy_.excludes(folder));
    if (inputs_.size() == found_before && !has_excluded_) {
      const embedded::Embedding embedding = policy_.for_file(folder).embedding;
      const std::string advice =
          skipped_.zip_files > zip_files_before ? ": name its zip files to read them"
          : !embedding.between.empty() || embedding.one_per_line || !embedding.column.empty()
              ? ": name the files that hold the games, or list them under `include` in pgnlint.toml"
              : "";
      inputs_.push_back(
          {.name = config::name_of(folder), .path = folder, .error = "no PGN file in this folder" + advice});
    }
  }

  bool is_wanted(const fs::path& path, const std::string& name) const {
    // macOS's metadata, and Emacs's lock on a file that is being edited.
    if (name.starts_with("._") || name.starts_with(".#")) return false;
    const auto format = format_of(name);
    return (format ? format == lint::Format::pgn || search_.takes_positions : is_named_as_zip(name)) ||
           policy_.includes(path);
  }

  bool is_outside(const fs::path& real) const {
    return std::mismatch(root_.begin(), root_.end(), real.begin(), real.end()).first != root_.end();
  }

  void add_found(const fs::directory_entry& entry, bool is_folder_outside) {
    const fs::path& path = entry.path();
    const auto stamp = stamp_of(path);
    if (is_named_as_zip(path.string()) && !policy_.includes(path)) {
      ++skipped_.zip_files;
    } else if (stamp && !stamp->is_regular) {
      ++skipped_.special_files;
    } else if (!search_.takes_other_text && is_more_than_pgn(path, policy_)) {
      ++skipped_.other_files;
      has_excluded_ = true;
    } else {
      std::error_code ignored;
      const bool leads_out =
          stamp && entry.is_symlink(ignored) ? is_outside(config::real_path(path)) : is_folder_outside;
      inputs_.push_back({.name = name_for(path), .path = path, .is_outside = leads_out, .stamp = stamp});
    }
  }

  void search(const fs::path& folder, bool obey_excludes) {  // NOLINT(misc-no-recursion): as deep as a path is long.
    std::error_code error;
    const fs::path real = config::real_path(folder);
    if (!visited_.insert(real).second) return;
    const bool is_folder_outside = is_outside(real);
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
      if (is_folder ? is_hidden(entry.path()) : !is_wanted(entry.path(), name)) continue;
      if (obey_excludes && policy_.excludes(entry.path())) {
        has_excluded_ = true;
      } else if (is_folder) {
        search(entry.path(), obey_excludes);
      } else {
        add_found(entry, is_folder_outside);
      }
    }
  }

  const Search& search_;
  const Policy& policy_;
  std::vector<Input> inputs_;
  Skipped skipped_;
  fs::path root_;               // The named folder that is being searched, behind any links.
  std::set<fs::path> visited_;  // Symlinks can make a loop.
  bool has_excluded_ = false;
};

}  // namespace

std::optional<lint::Format> format_of(std::string_view name) {
  name = text::without_compression(name);
  if (text::has_extension(name, ".pgn")) return lint::Format::pgn;
  if (text::has_extension(name, ".fen")) return lint::Format::fen;
  if (text::has_extension(name, ".epd")) return lint::Format::epd;
  return std::nullopt;
}

bool is_more_than_pgn(std::string_view name, const embedded::Embedding& embedding) {
  return is_named_as_positions(name) || host_kind_of(name, format_of(name), embedding);
}

void require_sides(const std::vector<Input>& inputs, const Policy& policy) {
  for (const Input& input : inputs) {
    if (!rules::lacks_side(policy.for_file(input.path).settings.rules)) continue;
    throw text::Failure(text::shown_name(input.name) +
                        ": `repertoire-conflict` must know whose repertoire this is: set `--side` or the key `side` to "
                        "`white` or `black`");
  }
}

std::string Skipped::in_words() const {
  std::vector<std::string> kinds;
  if (zip_files > 0) kinds.push_back(text::counted(zip_files, "zip file"));
  if (special_files > 0) kinds.push_back(text::counted(special_files, "pipe or device", "pipes or devices"));
  if (other_files > 0)
    kinds.push_back(text::counted(other_files, "file that is not plain PGN", "files that are not plain PGN"));
  return kinds.empty() ? "" : text::listed(kinds, "and");
}

Found find_inputs(const Search& search, const Policy& policy) { return Finder(search, policy).find(); }

void drop_repeats(std::vector<Input>& inputs) {
  std::vector<Input> kept;
  std::map<Path, std::size_t> places;
  for (Input& input : inputs) {
    const std::size_t place = input.is_standard_input || !input.stamp
                                  ? kept.size()
                                  : places.emplace(config::real_path(input.path), kept.size()).first->second;
    if (place == kept.size()) {
      kept.push_back(std::move(input));
    } else if (!input.is_outside) {
      kept[place].is_outside = false;
    }
  }
  inputs = std::move(kept);
}

void make_readable_twice(Input& input) {
  if (input.is_standard_input || !input.stamp || input.stamp->is_regular) return;
  try {
    const File file = File::open(input.path);
    std::uint64_t bytes_read = 0;
    FileSource source(file, bytes_read);
    input.stand_in = std::make_shared<File>(copy_to_temporary_file(source));
  } catch (const text::Failure& failure) {
    input.error = failure.what();
  }
}

std::optional<std::uint64_t> total_size(const std::vector<Input>& inputs) {
  std::uint64_t total = 0;
  for (const Input& input : inputs) {
    if (input.stamp && !input.stamp->is_regular) return std::nullopt;
    if (input.stamp) total += input.stamp->size;
  }
  return total;
}

}  // namespace pgnlint::stream
