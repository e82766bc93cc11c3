# All but main(), so that the tests can link with it.
add_library(pgnlint_cli STATIC
  os/posix.cpp
  input/batcher.cpp
  input/decompress.cpp
  input/json_input.cpp
  input/paths.cpp
  input/pipeline.cpp
  input/reader.cpp
  input/run.cpp
  input/source.cpp
  input/transcode.cpp
  input/worker.cpp
  input/zip.cpp
  output/console.cpp
  output/diff_writer.cpp
  output/escape.cpp
  output/file_rewriter.cpp
  output/output.cpp
  output/progress.cpp
  options/arguments.cpp
  options/config.cpp
  options/names.cpp
  options/path_pattern.cpp
  options/policy.cpp
  report/baseline.cpp
  report/board_picture.cpp
  report/completions.cpp
  report/concise.cpp
  report/fingerprint.cpp
  report/github.cpp
  report/gitlab.cpp
  report/jsonl.cpp
  report/junit.cpp
  report/man_page.cpp
  report/move_fields.cpp
  report/pretty.cpp
  report/report.cpp
  report/report_format.cpp
  report/rows.cpp
  report/sarif.cpp
  report/statistics.cpp
  report/value.cpp
  commands/board.cpp
  commands/check.cpp
  commands/commands.cpp
  commands/fen.cpp
  commands/fen_worker.cpp
  commands/fix.cpp
  commands/fmt.cpp
  commands/generate.cpp
  commands/rewrite_job.cpp
  commands/rules.cpp)
target_include_directories(pgnlint_cli PUBLIC .)
target_compile_definitions(pgnlint_cli PRIVATE PGNLINT_VERSION="${PROJECT_VERSION}" _FILE_OFFSET_BITS=64)
target_link_libraries(pgnlint_cli
  PUBLIC pgnlint::pgnlint pgnlint_internal_headers
  PRIVATE Threads::Threads Iconv::Iconv)
foreach(name cli11 json toml utf8proc zstd minizip zlib bzip2 lzma)
  target_link_libraries(pgnlint_cli PRIVATE pgnlint_dependency::${name})
endforeach()
pgnlint_set_options(pgnlint_cli)
pgnlint_group_by_folder(pgnlint_cli options/arguments.cpp input/json_input.cpp)

add_executable(pgnlint main.cpp)
target_link_libraries(pgnlint PRIVATE pgnlint_cli)
set_target_properties(pgnlint PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(PGNLINT_STATIC_LIBRARIES AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(pgnlint PRIVATE -static-libstdc++ -static-libgcc)
endif()
pgnlint_set_options(pgnlint)
