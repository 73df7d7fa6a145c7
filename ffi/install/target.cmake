# Chooses what to build for. It sets:
#   cargo_targets  Cargo's --target for each build: none for the host, and two for a universal macOS library
#   triples        their Rust target triples, of which `triple` is the first
#   cpus           their processors, and `pointer_size`

include("${CMAKE_CURRENT_LIST_DIR}/processors.cmake")
set(cargo_targets ${NARD_RUST_TARGET})
if(NARD_RUST_TARGET)
  # cargo-zigbuild takes a glibc version after the triple.
  string(REGEX REPLACE "\\..*" "" triples "${NARD_RUST_TARGET}")
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "To cross-compile nard, set NARD_RUST_TARGET to a triple such as aarch64-linux-android")
else()
  execute_process(COMMAND "${NARD_CARGO}" -vV OUTPUT_VARIABLE about)
  string(REGEX MATCH "host: ([^\r\n]+)" _ "${about}")
  set(triples ${CMAKE_MATCH_1})
endif()

_nard_rust_cpus(cpus ${triples})
_nard_wanted_cpus(wanted "${triples}")
if(wanted AND NOT wanted STREQUAL cpus)
  if(NARD_RUST_TARGET AND NOT cpus IN_LIST wanted)
    message(FATAL_ERROR "The project is built for ${wanted}, but NARD_RUST_TARGET is ${NARD_RUST_TARGET}")
  endif()
  string(REGEX MATCH "-.*" system "${triples}")
  set(cpus ${wanted})
  list(TRANSFORM cpus APPEND ${system} OUTPUT_VARIABLE triples)
  set(cargo_targets ${triples})
endif()
list(GET triples 0 triple)

if(triple MATCHES "^([^-]*64|s390x)")
  set(pointer_size 8)
else()
  set(pointer_size 4)
endif()
if(CMAKE_SIZEOF_VOID_P AND NOT CMAKE_SIZEOF_VOID_P EQUAL pointer_size)
  message(FATAL_ERROR "The project has pointers of ${CMAKE_SIZEOF_VOID_P} bytes, but ${triple} has ${pointer_size}: "
                      "set NARD_RUST_TARGET")
endif()
