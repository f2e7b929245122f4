# The settings that all of our targets are compiled with.
function(flambeau_configure target)
  set(warnings -Wall -Wextra -Wshadow -Wdouble-promotion -Wfloat-conversion)
  list(JOIN warnings "," host_warnings)
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:CXX>:${warnings};-Wpedantic;-fno-math-errno;-fno-trapping-math>"
    "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=${host_warnings}>")
  # A stream for each thread, so that renderers on several threads share the card.
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:CXX>:-DCUDA_API_PER_THREAD_DEFAULT_STREAM>"
    "$<$<COMPILE_LANGUAGE:CUDA>:--default-stream=per-thread>")
  if(FLAMBEAU_WERROR)
    target_compile_options(${target} PRIVATE
      "$<$<COMPILE_LANGUAGE:CXX>:-Werror>" "$<$<COMPILE_LANGUAGE:CUDA>:-Werror=all-warnings;-Xcompiler=-Werror>")
  endif()
endfunction()

# Makes flambeau_<name>, which others link as flambeau::<name>.
function(flambeau_library name)
  add_library(flambeau_${name} STATIC ${ARGN})
  add_library(flambeau::${name} ALIAS flambeau_${name})
  flambeau_configure(flambeau_${name})
endfunction()

# Lets `source` embed files of `folder` (see base/embed.h), and rebuilds it when they change.
function(flambeau_embed source folder)
  cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
  list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE files)
  set_source_files_properties(${source} PROPERTIES
    COMPILE_OPTIONS "-Wa,-I${folder}" OBJECT_DEPENDS "${files}")
endfunction()
