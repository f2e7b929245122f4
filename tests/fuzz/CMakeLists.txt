# Without FLAMBEAU_FUZZERS these targets are not built, and only tell clang-tidy how to read the sources.
add_library(flambeau_fuzzer OBJECT EXCLUDE_FROM_ALL fuzzer.cpp)
flambeau_configure(flambeau_fuzzer)
target_link_libraries(flambeau_fuzzer PUBLIC flambeau::render nlohmann_json::nlohmann_json ZLIB::ZLIB)
foreach(name flame cuburn chaotica palette png checkpoint resources picture mesh svg expression)
  if(FLAMBEAU_FUZZERS)
    add_executable(fuzz-${name} ${name}.cpp)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz-${name} OBJECT EXCLUDE_FROM_ALL ${name}.cpp)
  endif()
  flambeau_configure(fuzz-${name})
  target_link_libraries(fuzz-${name} PRIVATE flambeau_fuzzer)
endforeach()

if(FLAMBEAU_FUZZERS)
  # Only the readers guide the search. The renderer's loops would be many times slower for it.
  foreach(library base formats genome jobs)
    target_compile_options(flambeau_${library} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
  set_property(SOURCE ../../render/output/png_reader.cpp ../../render/output/image_reader.cpp
    TARGET_DIRECTORY flambeau_render APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
endif()
