find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)

flambeau_library(genome
  fields.cpp footprint.cpp genome.cpp palette.cpp parameter_path.cpp parameters.cpp validate.cpp
  variations/catalog.cpp variations/definitions.cpp
  animation/align.cpp animation/blend.cpp animation/motion.cpp animation/timeline.cpp
  breeding/cross.cpp breeding/mutate.cpp breeding/random.cpp
  palettes/from_colors.cpp palettes/gradient.cpp palettes/palette_file.cpp
  formats/cuburn/document.cpp formats/cuburn/pairing.cpp formats/cuburn/playback.cpp formats/cuburn/profile.cpp
  formats/cuburn/script.cpp formats/cuburn/spline.cpp
  formats/curves.cpp formats/dialect.cpp formats/file_reader.cpp formats/flame_file.cpp
  formats/flame_reader.cpp formats/flame_writer.cpp formats/palette_reader.cpp
  formats/markup.cpp formats/mending.cpp formats/other_formats.cpp formats/settings_reader.cpp formats/source.cpp
  formats/source_editor.cpp formats/surroundings.cpp formats/text_edits.cpp formats/text_file.cpp
  formats/unsupported.cpp formats/xml_file.cpp formats/xml_output.cpp formats/xml_tree.cpp
  formats/values.cpp formats/variation_reader.cpp formats/xform_reader.cpp)
flambeau_embed(palettes/palette_file.cpp assets palettes.ugr)
target_link_libraries(flambeau_genome PUBLIC flambeau::base
  PRIVATE flambeau::rng $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> pugixml::pugixml)
