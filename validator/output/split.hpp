#pragma once

#include "collate/file_names.hpp"
#include "collate/sorter.hpp"
#include "output/output.hpp"

namespace pgnlint::output {

/// The many files of a split. The games wait until all have come, so that one file is open at a time, and a run that
/// fails leaves none.
class Split {
 public:
  Split(collate::FileNames names, std::optional<std::uint64_t> games_per_file)
      : names_(std::move(names)), games_per_file_(games_per_file.value_or(UINT64_MAX)) {}
  Split(const Split&) = delete;
  Split& operator=(const Split&) = delete;
  /// Removes the folders that it has made, if they have stayed empty.
  ~Split();

  void add(std::string_view name_key, std::string_view game);
  /// Once all games are added.
  std::vector<std::string> paths();
  /// `start_of` gives what a file starts with.
  std::vector<FinishedFile> write(const std::function<std::string_view(const std::string&)>& start_of);

 private:
  void make_folder(const input::Path& folder);

  collate::FileNames names_;
  std::uint64_t games_per_file_;
  std::map<std::string, std::uint64_t, std::less<>> counts_;  // By key.
  collate::Sorter games_;
  std::vector<input::Path> new_folders_;
};

}  // namespace pgnlint::output
