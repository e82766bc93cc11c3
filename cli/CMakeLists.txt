# All but main(), so that the tests can link with it.
add_library(pgnlint_cli STATIC
  os/${pgnlint_system}.cpp
  output/console.cpp
  output/output.cpp
  output/progress.cpp
  options/arguments.cpp
  options/completions.cpp
  options/field_help.cpp
  options/man_page.cpp
  options/policy.cpp
  options/table_plan.cpp
  files/board_json.cpp
  files/diff_writer.cpp
  files/file_rewriter.cpp
  files/overwrite_guard.cpp
  report/concise.cpp
  report/github.cpp
  report/gitlab.cpp
  report/jsonl.cpp
  report/junit.cpp
  report/pretty.cpp
  report/report_format.cpp
  report/sarif.cpp
  report/statistics.cpp
  report/unique_fingerprints.cpp
  server/channel.cpp
  server/editor_text.cpp
  server/features.cpp
  server/inbox.cpp
  server/open_file.cpp
  server/project.cpp
  server/server.cpp
  commands/board.cpp
  commands/check.cpp
  commands/commands.cpp
  commands/fmt.cpp
  commands/generate.cpp
  commands/pgn_output.cpp
  commands/repair.cpp
  commands/rewriter.cpp
  commands/rules.cpp
  commands/run.cpp
  commands/server.cpp
  commands/tables.cpp)
if(WIN32)
  target_sources(pgnlint_cli PRIVATE os/windows_paths.cpp os/windows_replacement.cpp)
endif()
target_include_directories(pgnlint_cli PUBLIC .)
target_compile_definitions(pgnlint_cli PRIVATE PGNLINT_VERSION="${PROJECT_VERSION}")
target_link_libraries(pgnlint_cli
  PUBLIC pgnlint_editing
  PRIVATE Threads::Threads pgnlint_dependency::cli11 pgnlint_dependency::utf8proc pgnlint_dependency::zstd)
pgnlint_set_options(pgnlint_cli)
pgnlint_group_by_folder(pgnlint_cli options/arguments.cpp)

add_executable(pgnlint main.cpp)
target_link_libraries(pgnlint PRIVATE pgnlint_cli)
set_target_properties(pgnlint PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(PGNLINT_STANDALONE AND NOT APPLE)
  target_sources(pgnlint PRIVATE os/allocator.cpp)
  target_link_libraries(pgnlint PRIVATE pgnlint_dependency::mimalloc)
  target_link_options(pgnlint PRIVATE -static -s)
  if(WIN32)
    target_link_libraries(pgnlint PRIVATE bcrypt psapi)
  else()
    target_link_options(pgnlint PRIVATE LINKER:-z,stack-size=8388608)  # musl would give a thread only 128 KiB.
  endif()
elseif(PGNLINT_STATIC_LIBRARIES AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(pgnlint PRIVATE -static-libstdc++ -static-libgcc)
endif()
if(WIN32)
  enable_language(RC)
  target_sources(pgnlint PRIVATE os/pgnlint.rc)
  set_source_files_properties(os/pgnlint.rc PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/os/pgnlint.manifest)
endif()
pgnlint_set_options(pgnlint)
