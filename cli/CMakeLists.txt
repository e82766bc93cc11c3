# All but main(), so that the tests can link with it.
add_library(pgnlint_cli STATIC
  ../validator/findings/fingerprint.cpp
  ../validator/findings/report.cpp
  ../validator/table/board_picture.cpp
  ../validator/table/move_fields.cpp
  ../validator/table/position_writer.cpp
  ../validator/table/row_writer.cpp
  ../validator/table/value.cpp
  ../validator/text/escape.cpp
  os/posix.cpp
  output/console.cpp
  output/output.cpp
  output/progress.cpp
  options/arguments.cpp
  options/completions.cpp
  options/man_page.cpp
  files/board_json.cpp
  files/diff_writer.cpp
  files/file_rewriter.cpp
  report/concise.cpp
  report/github.cpp
  report/gitlab.cpp
  report/jsonl.cpp
  report/junit.cpp
  report/pretty.cpp
  report/report_format.cpp
  report/sarif.cpp
  report/statistics.cpp
  commands/board.cpp
  commands/check.cpp
  commands/commands.cpp
  commands/fen.cpp
  commands/fix.cpp
  commands/fmt.cpp
  commands/generate.cpp
  commands/rewriter.cpp
  commands/rules.cpp
  commands/run.cpp
  ../validator/config/baseline.cpp
  ../validator/config/config.cpp
  ../validator/config/names.cpp
  ../validator/config/path_pattern.cpp
  ../validator/config/policy.cpp
  ../validator/stream/batch_linter.cpp
  ../validator/stream/batcher.cpp
  ../validator/stream/decompress.cpp
  ../validator/stream/documents.cpp
  ../validator/stream/inputs.cpp
  ../validator/stream/source.cpp
  ../validator/stream/threads.cpp
  ../validator/stream/transcode.cpp
  ../validator/stream/zip.cpp)
target_include_directories(pgnlint_cli PUBLIC .)
target_compile_definitions(pgnlint_cli PRIVATE PGNLINT_VERSION="${PROJECT_VERSION}" _FILE_OFFSET_BITS=64)
target_link_libraries(pgnlint_cli
  PUBLIC pgnlint::pgnlint pgnlint_internal_headers
  PRIVATE Threads::Threads Iconv::Iconv)
foreach(name cli11 json toml utf8proc zstd minizip zlib bzip2 lzma)
  target_link_libraries(pgnlint_cli PRIVATE pgnlint_dependency::${name})
endforeach()
pgnlint_set_options(pgnlint_cli)
pgnlint_group_by_folder(pgnlint_cli options/arguments.cpp files/board_json.cpp)

add_executable(pgnlint main.cpp)
target_link_libraries(pgnlint PRIVATE pgnlint_cli)
set_target_properties(pgnlint PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(PGNLINT_STATIC_LIBRARIES AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(pgnlint PRIVATE -static-libstdc++ -static-libgcc)
endif()
pgnlint_set_options(pgnlint)
