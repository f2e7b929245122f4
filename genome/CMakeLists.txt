find_package(pugixml REQUIRED)

flambeau_library(genome
  genome.cpp palette.cpp validate.cpp variations/catalog.cpp
  animation/align.cpp animation/blend.cpp animation/motion.cpp animation/timeline.cpp
  formats/dialect.cpp formats/flame_reader.cpp formats/flame_writer.cpp formats/palette_reader.cpp
  formats/source.cpp formats/values.cpp formats/xform_reader.cpp)
target_link_libraries(flambeau_genome PUBLIC flambeau::base PRIVATE pugixml::pugixml)
