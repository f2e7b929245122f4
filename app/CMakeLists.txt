find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# In the order in which the viewer shows them. `bench` times the first three.
set(stills nautilus rose-window tide-pool nebula phoenix jade-lotus ammonites compass whirlpool tiger-lily silk moth)
list(TRANSFORM stills REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/flames/\\1.flame")
add_custom_command(OUTPUT examples.flame DEPENDS ${stills} COMMAND ${CMAKE_COMMAND} -E cat ${stills} > examples.flame)

flambeau_library(jobs
  jobs/examples.cpp jobs/film.cpp jobs/flam3_rate.cpp jobs/frames.cpp jobs/kernel_plan.cpp jobs/measure.cpp jobs/open.cpp jobs/still.cpp)
flambeau_embed(jobs/examples.cpp ${CMAKE_CURRENT_BINARY_DIR} examples.flame)
target_compile_definitions(flambeau_jobs PUBLIC FLAMBEAU_VERSION="${PROJECT_VERSION}")
target_link_libraries(flambeau_jobs PUBLIC flambeau::render nlohmann_json::nlohmann_json)

flambeau_library(options cli/command.cpp cli/options.cpp cli/signals.cpp cli/terminal.cpp)
target_link_libraries(flambeau_options PUBLIC flambeau::jobs PRIVATE CLI11::CLI11)

add_executable(flambeau
  cli/animate_command.cpp cli/bench_command.cpp cli/convert_command.cpp cli/devices_command.cpp
  cli/flame_output.cpp cli/genome_command.cpp cli/info_command.cpp cli/inputs.cpp cli/main.cpp
  cli/output_names.cpp cli/palettes_command.cpp cli/render_command.cpp cli/rng_command.cpp cli/rng_stream.cpp
  cli/timeline_options.cpp cli/view_command.cpp)
flambeau_configure(flambeau)
target_link_libraries(flambeau PRIVATE flambeau::options)
install(TARGETS flambeau)

# Nothing here is hot, and the option parser is slow to optimise.
foreach(target flambeau flambeau_jobs flambeau_options)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

add_subdirectory(viewer)
