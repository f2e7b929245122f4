find_package(PNG REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)

flambeau_library(render
  bilateral.cpp blur_kernels.cpp compile.cpp framing.cpp nursery.cpp renderer.cpp scene.cpp spatial_filter.cpp
  cpu/backend.cpp cpu/batch.cpp cpu/cohort.cpp cpu/develop.cpp cpu/word_source.cpp
  cuda/schedule.cpp output/image_file.cpp output/png.cpp output/sheet.cpp output/video.cpp)
target_link_libraries(flambeau_render PUBLIC flambeau::genome flambeau::rng PRIVATE PNG::PNG ${STB_LIBRARY})

if(FLAMBEAU_HAS_CUDA)
  set(iteration_kernels cuda/dealt.cu cuda/sorted.cu cuda/general_single.cu cuda/general_double.cu)
  set(kernel_options --use_fast_math)
  if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.6)
    # One jump to a variation, in place of a search through seven branches.
    list(APPEND kernel_options --jump-table-density=0)
  endif()
  target_sources(flambeau_render PRIVATE cuda/backend.cpp cuda/develop.cu cuda/engines.cu cuda/thinning.cu ${iteration_kernels})
  set_source_files_properties(${iteration_kernels} PROPERTIES COMPILE_OPTIONS "${kernel_options}")
endif()
