find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# In the order in which the viewer shows them. `bench` times the first three.
set(stills nautilus rose-window tide-pool nebula phoenix jade-lotus ammonites compass whirlpool tiger-lily silk moth
  water-lily brocade brittle-star pressed-fern)
list(TRANSFORM stills REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/flames/\\1.flame")
add_custom_command(OUTPUT examples.flame DEPENDS ${stills} COMMAND ${CMAKE_COMMAND} -E cat ${stills} > examples.flame)

# What the command line and the viewer share.
set(shared cli/command.cpp cli/examples.cpp cli/options.cpp cli/signals.cpp cli/terminal.cpp cli/track_options.cpp)
flambeau_library(options ${shared})
flambeau_embed(cli/examples.cpp ${CMAKE_CURRENT_BINARY_DIR} examples.flame)
target_compile_definitions(flambeau_options PUBLIC FLAMBEAU_VERSION="${PROJECT_VERSION}")
target_link_libraries(flambeau_options PUBLIC flambeau::render nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11)

file(GLOB commands CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cli/*.cpp)
list(REMOVE_ITEM commands ${shared})
add_executable(flambeau ${commands})
flambeau_configure(flambeau)
target_link_libraries(flambeau PRIVATE flambeau::options)

# Nothing here is hot, and the option parser is slow to optimise.
foreach(target flambeau flambeau_options)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

add_subdirectory(viewer)
