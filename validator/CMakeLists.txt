# Our own program and tests may use every header. Other projects see only those in include/.
add_library(pgnlint_internal_headers INTERFACE)
target_include_directories(pgnlint_internal_headers INTERFACE . include)
target_link_libraries(pgnlint_internal_headers INTERFACE pgnlint_grammar pgnlint_dependency::fmt)

add_library(pgnlint_library STATIC
  $<TARGET_OBJECTS:pgnlint_grammar>
  text/date.cpp
  text/escape.cpp
  text/file_kind.cpp
  text/line_ends.cpp
  text/locator.cpp
  text/ordering.cpp
  text/phrase.cpp
  text/processor.cpp
  text/tag_values.cpp
  text/unicode.cpp
  text/wildcards.cpp
  chess/attacks.cpp
  chess/exchange.cpp
  chess/fen.cpp
  chess/legal_moves.cpp
  chess/locked_pawns.cpp
  chess/placement_writer.cpp
  chess/playability.cpp
  chess/position.cpp
  chess/position_key.cpp
  chess/rules.cpp
  chess/san.cpp
  chess/sound_move.cpp
  chess/unwinnable.cpp
  variants/antichess.cpp
  variants/atomic.cpp
  variants/crazyhouse.cpp
  variants/horde.cpp
  variants/king_of_the_hill.cpp
  variants/racing_kings.cpp
  variants/three_check.cpp
  variants/variants.cpp
  game/analysis.cpp
  game/annotations.cpp
  game/clocks.cpp
  game/commands.cpp
  game/known_tags.cpp
  game/lost_brace.cpp
  game/move_site.cpp
  game/new_start.cpp
  game/occasion.cpp
  game/outcome.cpp
  game/piece_letters.cpp
  game/position_line.cpp
  game/reading.cpp
  game/record.cpp
  game/replay.cpp
  game/scores.cpp
  game/setup.cpp
  game/skim.cpp
  game/time_control.cpp
  game/tokens.cpp
  game/walk.cpp
  collection/duplicates.cpp
  collection/events.cpp
  collection/ledger.cpp
  collection/names.cpp
  collection/repertoire.cpp
  collection/sketches.cpp
  findings/fault.cpp
  findings/fingerprint.cpp
  findings/json_line.cpp
  findings/report.cpp
  findings/reporter.cpp
  repair/alternatives.cpp
  repair/beam.cpp
  repair/choices.cpp
  repair/clue.cpp
  repair/columns.cpp
  repair/credibility.cpp
  repair/lattice.cpp
  repair/outlook.cpp
  repair/search.cpp
  repair/situation.cpp
  repair/slips.cpp
  repair/words.cpp
  repair/written_line.cpp
  rules/across_games.cpp
  rules/adjudication.cpp
  rules/ambiguous_move.cpp
  rules/arbiter.cpp
  rules/catalogue.cpp
  rules/commands.cpp
  rules/dates.cpp
  rules/describe.cpp
  rules/export_format.cpp
  rules/fen.cpp
  rules/file.cpp
  rules/host.cpp
  rules/illegal_move.cpp
  rules/illegal_reason.cpp
  rules/judge.cpp
  rules/move_number.cpp
  rules/move_spelling.cpp
  rules/moves.cpp
  rules/movetext.cpp
  rules/other_notation.cpp
  rules/piece_letters.cpp
  rules/position_line.cpp
  rules/required_tags.cpp
  rules/result.cpp
  rules/setup.cpp
  rules/suggestions.cpp
  rules/suppression.cpp
  rules/tags.cpp
  lint/file_kind.cpp
  lint/linter.cpp
  lint/single_position.cpp
  lint/sketcher.cpp
  rewrite/export_comments.cpp
  rewrite/export_tags.cpp
  rewrite/export_writer.cpp
  rewrite/fix.cpp
  rewrite/formatter.cpp
  rewrite/game_copy.cpp
  rewrite/line_filler.cpp
  rewrite/mended_line.cpp
  rewrite/mender.cpp
  rewrite/notes.cpp
  rewrite/play.cpp
  rewrite/remarks.cpp
  rewrite/stand_in.cpp
  rewrite/strip.cpp
  api/pgn.cpp
  api/position.cpp)
add_library(pgnlint::pgnlint ALIAS pgnlint_library)
set_target_properties(pgnlint_library PROPERTIES OUTPUT_NAME pgnlint EXPORT_NAME pgnlint)
target_include_directories(pgnlint_library INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/grammar/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(pgnlint_library PRIVATE $<BUILD_INTERFACE:pgnlint_internal_headers>)
pgnlint_set_engine_options(pgnlint_library)
# The first defines fmt's functions. The other is a hot loop, and GCC stops inlining in a large unit.
pgnlint_group_by_folder(pgnlint_library text/phrase.cpp game/skim.cpp)

# These need more libraries, and some of them files and threads. The rest of the engine does without.
if(NOT PGNLINT_BUILD_PROGRAM AND NOT EMSCRIPTEN)
  return()
endif()

add_library(pgnlint_table STATIC
  table/board_picture.cpp
  table/case_folding.cpp
  table/cell_writer.cpp
  table/chosen_line.cpp
  table/column.cpp
  table/condition.cpp
  table/fields.cpp
  table/game_cells.cpp
  table/options.cpp
  table/position_cells.cpp
  table/read_condition.cpp
  table/row_writer.cpp
  table/selection.cpp
  table/slab.cpp
  table/table_writer.cpp
  table/tag_census.cpp
  table/typed_column.cpp
  table/typed_rows.cpp
  table/typed_writer.cpp
  table/value.cpp)
target_link_libraries(pgnlint_table PUBLIC pgnlint_library pgnlint_internal_headers PRIVATE pgnlint_dependency::utf8proc)
pgnlint_set_engine_options(pgnlint_table)
pgnlint_group_by_folder(pgnlint_table)

add_library(pgnlint_embedded STATIC
  embedded/host.cpp
  embedded/lifted.cpp
  embedded/lines.cpp
  embedded/markdown.cpp
  embedded/marks.cpp
  embedded/scanner.cpp
  embedded/table.cpp
  embedded/table_header.cpp)
target_link_libraries(pgnlint_embedded PUBLIC pgnlint_table PRIVATE pgnlint_dependency::md4c)
pgnlint_set_engine_options(pgnlint_embedded)
pgnlint_group_by_folder(pgnlint_embedded)

add_library(pgnlint_config STATIC
  config/names.cpp
  config/path_pattern.cpp
  config/policy.cpp)
target_link_libraries(pgnlint_config PUBLIC pgnlint_embedded pgnlint_dependency::json)
if(WIN32)
  target_sources(pgnlint_config PRIVATE encoding/windows.cpp)
else()
  find_package(Iconv REQUIRED)
  target_sources(pgnlint_config PRIVATE encoding/iconv.cpp)
  target_link_libraries(pgnlint_config PRIVATE Iconv::Iconv)
endif()
if(PGNLINT_BUILD_PROGRAM)
  target_sources(pgnlint_config PRIVATE config/baseline.cpp config/config.cpp config/files.cpp
    config/pattern_census.cpp config/policies.cpp)
  target_link_libraries(pgnlint_config PRIVATE pgnlint_dependency::toml)
endif()
pgnlint_set_engine_options(pgnlint_config)
pgnlint_group_by_folder(pgnlint_config)

add_library(pgnlint_stream STATIC
  stream/archive_kind.cpp
  stream/batch_linter.cpp
  stream/batcher.cpp
  stream/column_texts.cpp
  stream/documents.cpp
  stream/inputs.cpp
  stream/join.cpp
  stream/lint_job.cpp
  stream/losses.cpp
  stream/parts.cpp
  stream/repair_task.cpp
  stream/rewrite_tasks.cpp
  stream/source.cpp
  stream/threads.cpp
  stream/totals.cpp
  stream/transcode.cpp)
target_sources(pgnlint_stream PRIVATE stream/${pgnlint_system}.cpp)
target_compile_definitions(pgnlint_stream PUBLIC _FILE_OFFSET_BITS=64)
target_link_libraries(pgnlint_stream PUBLIC pgnlint_table pgnlint_config)
if(PGNLINT_BUILD_PROGRAM)
  target_sources(pgnlint_stream PRIVATE stream/decompress.cpp stream/request.cpp stream/zip.cpp stream/zip_salvage.cpp)
  target_link_libraries(pgnlint_stream PRIVATE Threads::Threads)
  foreach(name zstd zip zlib bzip2 lzma)
    target_link_libraries(pgnlint_stream PRIVATE pgnlint_dependency::${name})
  endforeach()
else()
  target_sources(pgnlint_stream PRIVATE stream/no_archives.cpp)
endif()
pgnlint_set_engine_options(pgnlint_stream)
pgnlint_group_by_folder(pgnlint_stream stream/windows.cpp)

add_library(pgnlint_editing STATIC
  editing/characters.cpp
  editing/game_view.cpp
  editing/inspect_task.cpp
  editing/open_text.cpp
  editing/remedy_titles.cpp)
target_link_libraries(pgnlint_editing PUBLIC pgnlint_stream)
pgnlint_set_engine_options(pgnlint_editing)
pgnlint_group_by_folder(pgnlint_editing)
