# What find_package(flambeau) offers.
include(CMakePackageConfigHelpers)

# What these declare keeps working in every later version. docs/library.md describes them.
set(public_headers
  base/error.h base/cuda/error.h
  rng/distributions.h rng/engine_kind.h rng/lcg.h rng/lfsr113.h rng/mwc.h rng/streams.h
  rng/cuda/device_streams.cuh rng/cuda/fill.cuh
  genome/dialect.h genome/genome.h genome/layers.h genome/palette.h genome/parameter_curves.h genome/parameters.h
  genome/validate.h genome/animation/timeline.h
  genome/breeding/breed.h genome/formats/cuburn_profile.h genome/formats/flame_file.h
  genome/palettes/palette_file.h genome/variations/catalog.h
  render/framing.h render/image.h render/options.h render/plan.h render/renderer.h render/shard.h
  render/output/image_file.h render/jobs/film.h render/jobs/still.h render/jobs/tracks.h)

# The headers that they include come along.
set(headers ${public_headers})
set(unread ${public_headers})
while(unread)
  list(POP_FRONT unread header)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ../${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/flambeau/${folder})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../${header})
  file(STRINGS ../${header} included REGEX "^#include \"")
  list(TRANSFORM included REPLACE "#include \"(.*)\"" "\\1")
  list(REMOVE_ITEM included ${headers})
  list(APPEND headers ${included})
  list(APPEND unread ${included})
endwhile()

set(archives ${CMAKE_INSTALL_LIBDIR}/flambeau)
install(TARGETS flambeau_base flambeau_rng flambeau_genome flambeau_render EXPORT flambeau
  ARCHIVE DESTINATION ${archives})
if(FLAMBEAU_HAS_CUDA)
  file(REAL_PATH ${CUDA_cudart_static_LIBRARY} runtime)
  install(FILES ${runtime} DESTINATION ${archives} RENAME libcudart_static.a)
endif()

set(scripts ${CMAKE_INSTALL_LIBDIR}/cmake/flambeau)
install(EXPORT flambeau NAMESPACE flambeau:: FILE flambeau-targets.cmake DESTINATION ${scripts})
configure_file(flambeau-config.cmake.in flambeau-config.cmake @ONLY)
write_basic_package_version_file(flambeau-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/flambeau-config.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/flambeau-config-version.cmake DESTINATION ${scripts})
