#include "base/characters.hpp"
#include "commands/commands.hpp"
#include "files/board_json.hpp"
#include "input/source.hpp"
#include "lint/single_position.hpp"
#include "options/names.hpp"
#include "output/output.hpp"
#include "report/report_format.hpp"
#include "table/board_picture.hpp"
#include "terminal/console.hpp"
#include "text/failure.hpp"
#include "usage/arguments.hpp"

namespace pgnlint::cli::commands {
namespace {

using table::BoardPicture;
using usage::Arguments;

class BoardCommand {
 public:
  explicit BoardCommand(const Arguments& arguments)
      : arguments_(arguments),
        policy_(*policies_of(arguments).of_working_folder()),
        settings_(policy_.settings()),
        console_(arguments.color) {}

  Status run() {
    const std::string fen = read_fen();
    const lint::JudgedFen read = judge_fen(fen, settings_, reporter("FEN", fen));
    is_valid_ = read.is_playable;
    if (read.position) {
      BoardPicture picture{*read.position, arguments_.plan.style};
      for (const std::string& move : arguments_.moves) is_valid_ = is_valid_ && play(move, picture);
      show(picture);
    }
    return has_findings_ || (!is_valid_ && policy_.fails(Severity::error)) ? Status::findings : Status::clean;
  }

 private:
  std::string read_fen() {
    const std::vector<std::string>& words = arguments_.operands;
    if (words.empty()) return lint::SinglePosition::start(settings_.replay.variant.value_or(Variant::standard)).fen();
    if (words.size() == 1 && words.front() == "-") return read_standard_input();
    if ((input::Path(words.front()).has_extension() && words.front().find(' ') == std::string::npos) ||
        input::stamp_of(words.front())) {
      throw text::Failure(
          "`board` takes a FEN, and no file: `pgnlint fen --final --limit 1 FILE | pgnlint board -` shows where its "
          "first game ends");
    }
    std::string fen = words.front();  // Without quotes, each field is a word.
    for (const std::string& field : std::span(words).subspan(1)) fen += ' ' + field;
    return fen;
  }

  std::string read_standard_input() {
    try {
      const input::File file = input::File::standard_input();
      std::uint64_t bytes_read = 0;
      input::FileSource source(file, bytes_read);
      std::string text = read_all(source, std::size_t{1} << 20U);
      if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
      if (!trim(text).starts_with('{')) return text;
      const files::BoardDescription board = files::read_board_json(text);
      if (board.variant && !settings_.replay.variant) settings_.replay.variant = options::variant_named(*board.variant);
      return board.fen;
    } catch (const text::Failure& failure) {
      throw text::Failure(std::string("standard input: ") + failure.what());
    }
  }

  findings::FaultSink reporter(const std::string& name, std::string_view text) {
    return [this, name, text](const findings::Fault& fault) {
      text::Buffer out;
      const auto format = report::make_pretty_format(out, console_.uses_color());
      format->begin_file(name, false);
      format->write(make_report(fault, text));
      console_.write(out.view());
      notes_.push_back(fault.message);
      has_findings_ = has_findings_ || policy_.fails(fault.rule->severity);
    };
  }

  bool play(const std::string& text, BoardPicture& picture) {
    notes_.clear();
    const auto move = judge_move(picture.shown, text, settings_, reporter("--move", text), picture.style);
    if (!move) return false;
    picture.moves.push_back({move->analysis, notes_});
    picture.shown = move->after;
    return true;
  }

  void show(const BoardPicture& picture) const {
    output::Output output(arguments_.output);
    if (arguments_.format == "json") {
      write_board_json(output.buffer(), picture);
    } else {
      write_board_text(output.buffer(), picture, arguments_.point_of_view);
    }
    output.commit();
  }

  const Arguments& arguments_;
  config::Policy policy_;
  lint::Settings settings_;
  terminal::Console console_;
  std::vector<std::string> notes_;
  bool is_valid_ = false;
  bool has_findings_ = false;
};

}  // namespace

Status run_board(const Arguments& arguments) { return BoardCommand(arguments).run(); }

}  // namespace pgnlint::cli::commands
