find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)

# In the order in which the viewer shows them. `bench` times the first three.
set(stills nautilus rose-window tide-pool nebula phoenix jade-lotus ammonites compass whirlpool tiger-lily silk moth)
list(TRANSFORM stills REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/flames/\\1.flame")
add_custom_command(OUTPUT examples.flame DEPENDS ${stills} COMMAND ${CMAKE_COMMAND} -E cat ${stills} > examples.flame)

flambeau_library(jobs
  jobs/bin_rows.cpp jobs/checkpoint.cpp jobs/checkpoint_index.cpp jobs/examples.cpp jobs/farm.cpp jobs/film.cpp
  jobs/flam3_rate.cpp jobs/frames.cpp jobs/input_files.cpp jobs/kernel_plan.cpp jobs/long_render.cpp jobs/measure.cpp
  jobs/merge.cpp jobs/precision_plan.cpp
  jobs/open.cpp jobs/open_palettes.cpp jobs/pattern.cpp jobs/plan.cpp jobs/poster.cpp jobs/provenance.cpp
  jobs/rounds.cpp jobs/saved_samples.cpp jobs/slurm.cpp jobs/still.cpp)
flambeau_embed(jobs/examples.cpp ${CMAKE_CURRENT_BINARY_DIR} examples.flame)
target_compile_definitions(flambeau_jobs PUBLIC FLAMBEAU_VERSION="${PROJECT_VERSION}")
target_link_libraries(flambeau_jobs PUBLIC flambeau::render nlohmann_json::nlohmann_json PRIVATE ZLIB::ZLIB)

flambeau_library(options cli/command.cpp cli/options.cpp cli/signals.cpp cli/terminal.cpp)
target_link_libraries(flambeau_options PUBLIC flambeau::jobs PRIVATE CLI11::CLI11)

add_executable(flambeau
  cli/animate_command.cpp cli/animation_flames.cpp cli/pilot_queue.cpp
  cli/bench_command.cpp cli/bench_table.cpp cli/convert_command.cpp cli/devices_command.cpp
  cli/farm_command.cpp cli/flame_output.cpp cli/genome_command.cpp cli/info_command.cpp cli/inputs.cpp
  cli/long_options.cpp cli/main.cpp cli/merge_command.cpp cli/output_names.cpp cli/palettes_command.cpp
  cli/picture_options.cpp cli/picture_report.cpp cli/progress.cpp cli/render_command.cpp cli/render_long.cpp
  cli/rng_command.cpp cli/rng_stream.cpp cli/timeline_options.cpp cli/variations_command.cpp cli/view_command.cpp)
flambeau_configure(flambeau)
target_link_libraries(flambeau PRIVATE flambeau::options)

# Nothing here is hot, and the option parser is slow to optimise.
foreach(target flambeau flambeau_jobs flambeau_options)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

add_subdirectory(viewer)
