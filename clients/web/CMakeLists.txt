set(sources native/answers.cpp native/catalogue.cpp native/json_forms.cpp native/module.cpp)
if(EMSCRIPTEN)
  add_executable(pgnlint_web ${sources})
  set_target_properties(pgnlint_web PROPERTIES OUTPUT_NAME engine SUFFIX .mjs)
  target_compile_options(pgnlint_web PRIVATE -Oz)
  # A higher level would call Binaryen, and conda-forge's is older than its Emscripten needs.
  target_link_options(pgnlint_web PRIVATE -O1 -Wno-version-check -fwasm-exceptions --no-entry
    -Wl,--compress-relocations,--strip-debug
    -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 -sSTACK_SIZE=4MB
    -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH
    -sEXPORTED_FUNCTIONS=_pgnlint_room_for_text,_pgnlint_answer
    -sEXPORTED_RUNTIME_METHODS=ccall,addFunction,HEAPU8)
  pgnlint_install_licences(licences)
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME pgnlint)
  install(FILES ${EMSCRIPTEN_ROOT_PATH}/LICENSE DESTINATION licences RENAME emscripten)
  install(FILES ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT DESTINATION licences RENAME musl)
  install(FILES $<TARGET_FILE:pgnlint_web> $<TARGET_FILE_DIR:pgnlint_web>/engine.wasm DESTINATION .)
else()
  # Only so that clang-tidy learns how to read these files.
  add_library(pgnlint_web OBJECT EXCLUDE_FROM_ALL ${sources})
endif()
target_include_directories(pgnlint_web PRIVATE .)
target_compile_definitions(pgnlint_web PRIVATE PGNLINT_VERSION="${PROJECT_VERSION}")
target_link_libraries(pgnlint_web PRIVATE pgnlint_engine)
pgnlint_set_options(pgnlint_web)
pgnlint_group_by_folder(pgnlint_web)
