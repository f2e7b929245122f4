find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(flambeau
  examples.cpp cli/animate_command.cpp cli/bench_command.cpp cli/command.cpp
  cli/devices_command.cpp cli/info_command.cpp cli/inputs.cpp cli/main.cpp
  cli/options.cpp cli/output_names.cpp cli/render_command.cpp cli/rng_command.cpp cli/rng_stream.cpp
  cli/signals.cpp cli/terminal.cpp)
flambeau_configure(flambeau)
flambeau_embed(examples.cpp flames nautilus.flame rose-window.flame tide-pool.flame)
target_compile_definitions(flambeau PRIVATE FLAMBEAU_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and the option parser is slow to optimise.
target_compile_options(flambeau PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(flambeau PRIVATE flambeau::render CLI11::CLI11 nlohmann_json::nlohmann_json)
install(TARGETS flambeau)
