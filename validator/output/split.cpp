#include "output/split.hpp"

#include "text/escape.hpp"

namespace pgnlint::output {

Split::~Split() {
  std::error_code is_not_empty;
  for (; !new_folders_.empty(); new_folders_.pop_back()) std::filesystem::remove(new_folders_.back(), is_not_empty);
}

void Split::add(std::string_view name_key, std::string_view game) {
  const auto count = counts_.find(name_key);
  ++(count != counts_.end() ? count->second : counts_[std::string(name_key)]);
  games_.add(name_key, game);
}

std::vector<std::string> Split::paths() {
  std::vector<std::string> all;
  for (const bool plain_ones : {true, false}) {
    for (const auto& [key, count] : counts_) {
      if (collate::FileNames::is_plain(key) != plain_ones) continue;
      for (std::uint64_t part = 0; part <= (count - 1) / games_per_file_; ++part)
        all.push_back(names_.name_for(key, part + 1));
    }
  }
  return all;
}

void Split::make_folder(const input::Path& folder) {
  if (folder.empty() || input::stamp_of(folder)) return;
  input::Path path;
  for (const input::Path& name : folder) {
    if (input::stamp_of(path /= name)) continue;
    std::error_code error;
    if (std::filesystem::create_directory(path, error)) new_folders_.push_back(path);
    if (error)
      throw OutputFailure("cannot make the folder " + text::shown(config::name_of(path)) + ": " + error.message());
  }
}

std::vector<FinishedFile> Split::write(const std::function<std::string_view(const std::string&)>& start_of) {
  std::vector<FinishedFile> files;
  std::optional<Output> file;
  std::string path;
  std::uint64_t written = 0;  // Of the key's games.
  games_.drain([&](std::string_view key, std::string_view game) {
    if (!file) {
      path = names_.name_for(key, written / games_per_file_ + 1);
      make_folder(input::Path(path).parent_path());
      file.emplace(path).write(start_of(path));
    }
    file->write(game);
    if (++written == counts_.find(key)->second) written = 0;
    if (written % games_per_file_ != 0) return;
    // To wait for the disk thousands of times would take minutes, and only an old file has anything to lose.
    files.push_back(file->finish(input::has_content(path)));
    file.reset();
  });
  return files;
}

}  // namespace pgnlint::output
