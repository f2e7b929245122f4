# The settings that all of our targets are compiled with.
function(flambeau_configure target)
  cmake_language(EVAL CODE "cmake_language(DEFER CALL flambeau_compile_by_folder ${target})")
  set(warnings -Wall -Wextra -Wshadow -Wdouble-promotion -Wfloat-conversion)
  list(JOIN warnings "," host_warnings)
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:CXX>:${warnings};-Wpedantic;-fno-math-errno;-fno-trapping-math>"
    "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=${host_warnings}>")
  # The libraries go into the Python module too. Nothing replaces their functions, so those may still be inlined.
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-semantic-interposition>)
  # A stream for each thread, so that renderers on several threads share the card.
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:CXX>:-DCUDA_API_PER_THREAD_DEFAULT_STREAM>"
    "$<$<COMPILE_LANGUAGE:CUDA>:--default-stream=per-thread>")
  if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # libstdc++ 12's stable_sort calls a function that it deprecates.
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Wno-deprecated-declarations>)
  endif()
  if(NOT PROJECT_IS_TOP_LEVEL)
    # A project that names no build type would otherwise get a renderer many times slower.
    target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O3>)
  endif()
  if(FLAMBEAU_WERROR)
    target_compile_options(${target} PRIVATE
      "$<$<COMPILE_LANGUAGE:CXX>:-Werror>" "$<$<COMPILE_LANGUAGE:CUDA>:-Werror=all-warnings;-Xcompiler=-Werror>")
  endif()
endfunction()

# Compiles each folder's C++ as one unit, which spares most of the time of reading the same headers again. So a
# folder's files must not reuse each other's private names. CMake keeps a file with options of its own apart.
function(flambeau_compile_by_folder target)
  if(NOT FLAMBEAU_UNITY)
    return()
  endif()
  target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Wno-shadow>)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  flambeau_precompile_headers(${target})
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "[.]cpp$")
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    # The families of variations have few sources each, so they share a unit.
    string(REGEX REPLACE "/genome/variations/[a-z_]+$" "/variations" folder ${folder})
    cmake_path(GET folder FILENAME group)
    cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${source} is_generated)
    # What the compiler inlines in the CPU's loops must not depend on the kind of build.
    if(NOT is_generated AND NOT group STREQUAL "cpu")
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

# Reads the headers that nearly every unit includes only once. Clang cannot share them among units whose options differ.
function(flambeau_precompile_headers target)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    return()
  endif()
  if(target STREQUAL "flambeau_base")
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <cmath> <filesystem> <functional> <future> <map>
      <memory> <numeric> <optional> <set> <span> <string> <vector> <fmt/format.h>)
  else()
    target_precompile_headers(${target} REUSE_FROM flambeau_base)
  endif()
endfunction()

# Makes flambeau_<name>, which others link as flambeau::<name>.
function(flambeau_library name)
  add_library(flambeau_${name} STATIC ${ARGN})
  add_library(flambeau::${name} ALIAS flambeau_${name})
  set_target_properties(flambeau_${name} PROPERTIES EXPORT_NAME ${name})
  flambeau_configure(flambeau_${name})
endfunction()

# Lets `source` embed files of `folder` (see base/embed.h), and rebuilds it when they change.
function(flambeau_embed source folder)
  cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
  list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE files)
  set_source_files_properties(${source} PROPERTIES
    COMPILE_OPTIONS "-Wa,-I${folder}" OBJECT_DEPENDS "${files}")
endfunction()
