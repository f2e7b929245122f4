find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
flambeau_library(genome ${sources})
flambeau_embed(palettes/palette_file.cpp assets palettes.ugr)
target_link_libraries(flambeau_genome PUBLIC flambeau::base
  PRIVATE flambeau::rng $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> pugixml::pugixml)
