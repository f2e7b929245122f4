find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(TIFF REQUIRED)
find_package(ZLIB REQUIRED)
find_path(KISSFFT_INCLUDE kissfft/kissfft.hh REQUIRED)
find_library(LCMS_LIBRARY lcms2 REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)

# A bit for each `cpu::Isa`. The pilot always needs the baseline.
set(mask_of_all 7)
set(mask_of_baseline 1)
set(mask_of_avx2 3)
set(mask_of_avx512 5)
set(isa_mask ${mask_of_${FLAMBEAU_ISA}})
if(NOT isa_mask)
  message(FATAL_ERROR "FLAMBEAU_ISA is ${FLAMBEAU_ISA}, and must be all, baseline, avx2 or avx512")
endif()

include(../cmake/Families.cmake)
flambeau_family_units(cpu_families cuda_families)

file(GLOB sources CONFIGURE_DEPENDS *.cpp program/*.cpp develop/*.cpp solid/*.cpp cpu/*.cpp guiding/*.cpp analysis/*.cpp output/*.cpp)
list(FILTER sources EXCLUDE REGEX output/exr.cpp$)
# These choose a kernel and plan its launches, which needs no toolkit.
set(kernel_planning
  cuda/demands.cpp cuda/frame_kernels.cpp cuda/kernel_choice.cpp cuda/kernel_failure.cpp cuda/kernel_prefetch.cpp
  cuda/schedule.cpp)
flambeau_library(render ${sources} ${kernel_planning} ${cpu_families})
target_compile_definitions(flambeau_render PUBLIC $<BUILD_INTERFACE:FLAMBEAU_ISA=${isa_mask}>)
target_link_libraries(flambeau_render PUBLIC flambeau::genome flambeau::rng PRIVATE ZLIB::ZLIB)

# The jobs wait for the back ends and the disk, so optimising them further would only slow the build.
file(GLOB jobs CONFIGURE_DEPENDS jobs/*.cpp)
add_library(flambeau_jobs OBJECT ${jobs})
flambeau_configure(flambeau_jobs)
target_compile_options(flambeau_jobs PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_definitions(flambeau_jobs PRIVATE FLAMBEAU_ISA=${isa_mask} FLAMBEAU_VERSION="${PROJECT_VERSION}")
target_link_libraries(flambeau_jobs PRIVATE flambeau::genome nlohmann_json::nlohmann_json ZLIB::ZLIB)
target_include_directories(flambeau_jobs SYSTEM PRIVATE ${KISSFFT_INCLUDE})
target_sources(flambeau_render PRIVATE $<TARGET_OBJECTS:flambeau_jobs>)

if(OpenEXR_FOUND)
  target_sources(flambeau_render PRIVATE output/exr.cpp)
  target_link_libraries(flambeau_render PRIVATE OpenEXR::OpenEXR)
  target_compile_definitions(flambeau_render PRIVATE FLAMBEAU_EXR=1)
endif()
target_link_libraries(flambeau_render PRIVATE PNG::PNG TIFF::TIFF
  $<BUILD_INTERFACE:${STB_LIBRARY}> $<INSTALL_INTERFACE:stb> $<BUILD_INTERFACE:${LCMS_LIBRARY}> $<INSTALL_INTERFACE:lcms2>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # These passes turn selections back into branches, and the loops around them are then not vectorised.
  set_source_files_properties(cpu/cohort.cpp cpu/branch_stepper.cpp cpu/guided_cohort.cpp cpu/splitter.cpp
    cpu/develop.cpp ${cpu_families} PROPERTIES COMPILE_OPTIONS "-fno-thread-jumps;-fno-tree-pre;-fno-tree-sink")
elseif(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  # It reports each loop that stays scalar, as all do under a sanitizer.
  target_compile_options(flambeau_render PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Wno-pass-failed>)
endif()

if(FLAMBEAU_HAS_CUDA)
  set(iteration_kernels cuda/dealt.cu cuda/guided_inlined.cu cuda/sorted.cu)
  set(linked_code cuda/guided_linked.cu cuda/linked_single.cu cuda/linked_double.cu cuda/subflames.cu
    ${cuda_families})
  set(kernel_options --use_fast_math)
  if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.6)
    # One jump to a variation, in place of a search through seven branches.
    list(APPEND kernel_options --jump-table-density=0)
  endif()
  target_sources(flambeau_render PRIVATE
    cuda/backend.cpp cuda/develop.cu cuda/device_program.cpp cuda/device_subflames.cpp
    cuda/engines.cu cuda/guided_walk.cpp
    cuda/planes.cpp cuda/rows.cu cuda/solid_planes.cu cuda/specialise.cpp cuda/thinning.cu cuda/tiles.cu
    ${iteration_kernels} ${linked_code} ${CMAKE_CURRENT_BINARY_DIR}/kernel_headers.cpp)
  set_source_files_properties(${iteration_kernels} PROPERTIES COMPILE_OPTIONS "${kernel_options}")
  # A block of `walk_threads` has 96 registers for each, and a function that is called must keep within them too.
  set_source_files_properties(${linked_code} PROPERTIES COMPILE_OPTIONS "--use_fast_math;-rdc=true;-maxrregcount=96")
  # The archive holds the linked code, so a program that uses it needs no CUDA compiler.
  set_target_properties(flambeau_render PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON)

  # What NVRTC may include.
  file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ../genome/variations/*.h ../genome/variations/*/*.h ../rng/*.h cuda/*.cuh)
  list(REMOVE_ITEM headers render/cuda/guided.cuh)
  list(APPEND headers base/math.h base/portable.h render/develop/histogram.h render/program/layout.h
    render/program/modulation.h render/program/program.h render/program/split_offset.h render/program/walker.h
    render/solid/surface.h
    render/cuda/any_engine.h render/cuda/walker_state.h render/cuda/instruction.h render/cuda/launch.h
    render/cuda/thread_assignment.h render/cuda/tiling.h)
  foreach(header ${headers})
    string(MAKE_C_IDENTIFIER flambeau_${header} symbol)
    string(APPEND embeddings "FLAMBEAU_EMBED(char, ${symbol}, \"${header}\");\n")
    string(APPEND entries "        {\"${header}\", ${symbol}},\n")
  endforeach()
  configure_file(cuda/kernel_headers.cpp.in kernel_headers.cpp @ONLY)
  flambeau_embed(${CMAKE_CURRENT_BINARY_DIR}/kernel_headers.cpp . ${headers})
endif()
