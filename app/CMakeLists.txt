find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# In the order in which the viewer shows them. `bench` times the first three.
set(stills nautilus rose-window tide-pool nebula phoenix jade-lotus ammonites compass whirlpool tiger-lily silk moth
  water-lily brocade brittle-star pressed-fern)
list(TRANSFORM stills REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/flames/\\1.flame")
add_custom_command(OUTPUT examples.flame DEPENDS ${stills} COMMAND ${CMAKE_COMMAND} -E cat ${stills} > examples.flame)

# What the command line shares with the viewer and the Python module.
set(shared animation_flames breed_options command examples flame_output inputs long_options options picture_options
  signals still_messages terminal timeline_options track_options)
list(TRANSFORM shared REPLACE "(.+)" "cli/\\1.cpp")
flambeau_library(options ${shared})
flambeau_embed(cli/examples.cpp ${CMAKE_CURRENT_BINARY_DIR} examples.flame)
target_compile_definitions(flambeau_options PUBLIC FLAMBEAU_VERSION="${PROJECT_VERSION}")
target_link_libraries(flambeau_options PUBLIC flambeau::render nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11)
# Nothing here is hot, and the option parser is slow to optimise.
target_compile_options(flambeau_options PRIVATE $<$<CONFIG:Release>:-O1>)
if(NOT FLAMBEAU_PROGRAMS)
  return()
endif()

file(GLOB commands CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cli/*.cpp)
list(REMOVE_ITEM commands ${shared})
add_executable(flambeau ${commands})
flambeau_configure(flambeau)
target_link_libraries(flambeau PRIVATE flambeau::options)
target_compile_options(flambeau PRIVATE $<$<CONFIG:Release>:-O1>)

add_subdirectory(viewer)
