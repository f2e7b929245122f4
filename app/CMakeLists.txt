find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# In the order in which the viewer shows them. `bench` times the first three.
set(stills nautilus rose-window tide-pool nebula phoenix jade-lotus ammonites compass whirlpool tiger-lily silk moth)
list(TRANSFORM stills REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/flames/\\1.flame")
add_custom_command(OUTPUT examples.flame DEPENDS ${stills} COMMAND ${CMAKE_COMMAND} -E cat ${stills} > examples.flame)

# What the command line and the viewer share.
flambeau_library(options cli/command.cpp cli/examples.cpp cli/options.cpp cli/signals.cpp cli/terminal.cpp)
flambeau_embed(cli/examples.cpp ${CMAKE_CURRENT_BINARY_DIR} examples.flame)
target_compile_definitions(flambeau_options PUBLIC FLAMBEAU_VERSION="${PROJECT_VERSION}")
target_link_libraries(flambeau_options PUBLIC flambeau::render nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11)

add_executable(flambeau
  cli/animate_command.cpp cli/animation_flames.cpp cli/farm.cpp cli/flam3_rate.cpp cli/measure.cpp
  cli/pilot_queue.cpp cli/slurm.cpp
  cli/bench_command.cpp cli/bench_table.cpp cli/convert_command.cpp cli/devices_command.cpp
  cli/farm_command.cpp cli/flame_output.cpp cli/genome_command.cpp cli/info_command.cpp cli/inputs.cpp
  cli/long_options.cpp cli/main.cpp cli/merge_command.cpp cli/output_names.cpp cli/palettes_command.cpp
  cli/picture_options.cpp cli/progress.cpp cli/render_command.cpp cli/still_messages.cpp
  cli/rng_command.cpp cli/rng_stream.cpp cli/timeline_options.cpp cli/variations_command.cpp cli/view_command.cpp)
flambeau_configure(flambeau)
target_link_libraries(flambeau PRIVATE flambeau::options)

# Nothing here is hot, and the option parser is slow to optimise.
foreach(target flambeau flambeau_options)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

add_subdirectory(viewer)
