# The contents of the wheel. pyproject.toml starts this build.
if(WIN32)
  # The wheel is built on Linux, so FindPython would find the wrong headers and library.
  find_package(Python 3.12 REQUIRED COMPONENTS Interpreter)
  set(Python_INCLUDE_DIRS ${PGNLINT_WINDOWS_PYTHON}/include)
  foreach(target Python::Module Python::SABIModule)
    add_library(${target} INTERFACE IMPORTED)
    target_link_libraries(${target} INTERFACE ${PGNLINT_WINDOWS_PYTHON}/libs/python3.lib)
  endforeach()
else()
  # The stable ABI serves every Python from 3.12. For 3.11, nanobind builds a module of that version alone.
  find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module OPTIONAL_COMPONENTS Development.SABIModule)
endif()
find_package(nanobind CONFIG REQUIRED NO_CMAKE_FIND_ROOT_PATH)

nanobind_add_module(_native STABLE_ABI NB_STATIC NB_SUPPRESS_WARNINGS NB_DOMAIN pgnlint)
pgnlint_add_folders(_native native)
target_include_directories(_native PRIVATE .)
target_compile_definitions(_native PRIVATE PGNLINT_VERSION="${PROJECT_VERSION}")
target_link_libraries(_native PRIVATE pgnlint_engine)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Other modules in the process bring their own zlib and zstd, which must not mix with ours.
  target_link_options(_native PRIVATE LINKER:--exclude-libs,ALL)
elseif(WIN32)
  set_target_properties(_native PROPERTIES SUFFIX .pyd)
  target_sources(_native PRIVATE ${PROJECT_SOURCE_DIR}/cli/os/allocator.cpp)
  target_link_libraries(_native PRIVATE pgnlint_dependency::mimalloc bcrypt psapi)
endif()
pgnlint_set_options(_native)
pgnlint_group_by_folder(_native native/windows.cpp)

install(TARGETS _native LIBRARY DESTINATION pgnlint)
install(TARGETS pgnlint RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR})

pgnlint_install_licences(${SKBUILD_METADATA_DIR}/licenses)
file(GLOB nanobind_licence ${nanobind_DIR}/../../nanobind-*.dist-info/licenses/LICENSE)
install(FILES ${nanobind_licence} DESTINATION ${SKBUILD_METADATA_DIR}/licenses RENAME nanobind)
# nanobind brings this library along, and its licence only at the top of its headers.
file(READ ${nanobind_DIR}/../ext/robin_map/include/tsl/robin_map.h header)
string(REGEX MATCH "^[^#]*" notice "${header}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/robin_map "${notice}")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/robin_map DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
