find_package(Fontconfig REQUIRED)
find_package(Freetype REQUIRED)
find_package(muparser REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)
find_package(tinyobjloader REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)

# The readers work on text, which further optimising makes slower to compile, for little gain.
file(GLOB_RECURSE formats CONFIGURE_DEPENDS formats/*.cpp)
add_library(flambeau_formats OBJECT ${formats})
flambeau_configure(flambeau_formats)
target_compile_options(flambeau_formats PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(flambeau_formats PRIVATE flambeau::base nlohmann_json::nlohmann_json pugixml::pugixml)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${formats})
flambeau_library(genome ${sources} $<TARGET_OBJECTS:flambeau_formats>)
flambeau_embed(palettes/palette_file.cpp assets palettes.ugr)
target_link_libraries(flambeau_genome PUBLIC flambeau::base
  PRIVATE flambeau::rng $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> pugixml::pugixml
    Fontconfig::Fontconfig Freetype::Freetype muparser::muparser PNG::PNG tinyobjloader::tinyobjloader
    $<BUILD_INTERFACE:${STB_LIBRARY}> $<INSTALL_INTERFACE:stb> ${CMAKE_DL_LIBS})
