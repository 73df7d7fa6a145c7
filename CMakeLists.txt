# Builds libnard with Cargo, for add_subdirectory or to install. The targets are nard::nard and nard::static.
cmake_minimum_required(VERSION 3.16)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(nard VERSION ${version} DESCRIPTION "Long Nardy, backgammon and their relatives" LANGUAGES NONE)

option(NARD_BOT "Include the bot. Without it, its calls return NARD_UNSUPPORTED" ON)
option(NARD_SHARED "Build the shared library too, which needs a linker for the target" ON)
option(NARD_STRIP "Strip the shared library" OFF)
set(NARD_RUST_TARGET "" CACHE STRING "The Rust target triple, if not the host's")
set(NARD_CARGO_PROFILE release CACHE STRING "release or dev")
set(NARD_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")
find_program(NARD_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT NARD_CARGO)
  message(FATAL_ERROR "nard is built by Cargo, which was not found: install Rust, or set NARD_CARGO")
endif()

set(cargo_args --manifest-path "${PROJECT_SOURCE_DIR}/ffi/Cargo.toml" --target-dir "${NARD_CARGO_TARGET_DIR}"
               --profile ${NARD_CARGO_PROFILE} --lib)
if(NOT NARD_BOT)
  list(APPEND cargo_args --no-default-features)
endif()
if(NOT NARD_SHARED)
  list(APPEND cargo_args --crate-type staticlib)
elseif(NARD_STRIP)
  list(APPEND cargo_args -- -C strip=symbols)
endif()

# `build_commands` leave the libraries in `built`: one folder for each target.
include(ffi/install/target.cmake)
string(REGEX REPLACE "^dev$" debug profile_dir "${NARD_CARGO_PROFILE}")
if(cargo_targets)
  set(build_commands "")
  foreach(target IN LISTS cargo_targets)
    list(APPEND build_commands COMMAND "${NARD_CARGO}" rustc --target ${target} ${cargo_args})
  endforeach()
  list(TRANSFORM triples PREPEND "${NARD_CARGO_TARGET_DIR}/" OUTPUT_VARIABLE built)
  list(TRANSFORM built APPEND /${profile_dir})
else()
  set(build_commands COMMAND "${NARD_CARGO}" rustc ${cargo_args})
  set(built "${NARD_CARGO_TARGET_DIR}/${profile_dir}")
endif()

# The build fills a whole prefix, `stage`, which is used in place and copied to install.
set(stage "${PROJECT_BINARY_DIR}/stage")
include(ffi/install/libraries.cmake)
list(TRANSFORM staged_files PREPEND "${stage}/" OUTPUT_VARIABLE byproducts)
add_custom_target(nard_build ALL
  ${build_commands} ${staging_commands}
  BYPRODUCTS ${byproducts}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

file(GLOB_RECURSE headers RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS include/*)
foreach(header IN LISTS headers)
  configure_file(${header} "${stage}/${header}" COPYONLY)
endforeach()
list(TRANSFORM system_libraries PREPEND -l OUTPUT_VARIABLE system_flags)
list(JOIN system_flags " " system_flags)
configure_file(ffi/install/nard.pc.in "${stage}/lib/pkgconfig/nard.pc" @ONLY)
configure_file(ffi/install/nard-config.cmake.in "${stage}/lib/cmake/nard/nard-config.cmake" @ONLY)
include(CMakePackageConfigHelpers)
# This project enables no compiler that would measure a pointer.
set(CMAKE_SIZEOF_VOID_P ${pointer_size})
write_basic_package_version_file("${stage}/lib/cmake/nard/version.cmake" COMPATIBILITY SameMajorVersion)
configure_file(ffi/install/processors.cmake "${stage}/lib/cmake/nard/" COPYONLY)
configure_file(ffi/install/nard-config-version.cmake.in "${stage}/lib/cmake/nard/nard-config-version.cmake" @ONLY)

include("${stage}/lib/cmake/nard/nard-config.cmake")
set_target_properties(nard::nard nard::static PROPERTIES IMPORTED_GLOBAL TRUE)
add_dependencies(nard::nard nard_build)
add_dependencies(nard::static nard_build)

foreach(file IN LISTS staged_files headers ITEMS lib/pkgconfig/nard.pc)
  get_filename_component(folder ${file} DIRECTORY)
  install(FILES "${stage}/${file}" DESTINATION ${folder})
endforeach()
install(DIRECTORY "${stage}/lib/cmake" DESTINATION lib)
install(FILES LICENSE-APACHE LICENSE-MIT DESTINATION share/licenses/nard)
