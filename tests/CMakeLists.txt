find_package(GTest REQUIRED)
find_package(GSL REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TIFF REQUIRED)
find_package(ZLIB REQUIRED)
find_library(FLAM3_LIBRARY flam3 REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  support/*.cpp base/*.cpp rng/*.cpp genome/*.cpp render/*.cpp app/*.cpp app/viewer/*.cpp)
file(GLOB window_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} app/viewer/desktop.cpp app/viewer/*window_test.cpp)
set(cuda_tests rng/device_test.cu rng/nvrtc_test.cpp genome/device_test.cu genome/linked_steps_test.cpp
  render/device_test.cu render/specialise_test.cpp)
list(REMOVE_ITEM sources ${window_tests} ${cuda_tests})
add_executable(flambeau-tests ${sources})
flambeau_configure(flambeau-tests)
add_dependencies(flambeau-tests flambeau)
# Tests reuse each other's private names.
set_source_files_properties(${sources} ${window_tests} ${cuda_tests} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(support/support.cpp PROPERTIES COMPILE_DEFINITIONS FLAMBEAU_SOURCE="${PROJECT_SOURCE_DIR}")
# Comparing floats with doubles is what many tests are for.
target_compile_options(flambeau-tests PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Wno-double-promotion>)
target_compile_options(flambeau-tests PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,Clang>:-Wno-pass-failed>)
# Optimising GoogleTest's macros takes far longer than it saves.
target_compile_options(flambeau-tests PRIVATE $<$<AND:$<CONFIG:Release>,$<COMPILE_LANGUAGE:CXX>>:-Og>)
target_link_libraries(flambeau-tests PRIVATE
  flambeau::viewer_model flambeau::rng_tools GTest::gmock_main GSL::gsl LibXml2::LibXml2 nlohmann_json::nlohmann_json
  TIFF::TIFF ZLIB::ZLIB ${FLAM3_LIBRARY} ${LCMS_LIBRARY} ${RAPIDCHECK_LIBRARY} ${STB_LIBRARY})

if(OpenEXR_FOUND)
  set_source_files_properties(render/output_test.cpp PROPERTIES COMPILE_DEFINITIONS FLAMBEAU_EXR=1)
  target_link_libraries(flambeau-tests PRIVATE OpenEXR::OpenEXR)
endif()

if(TARGET flambeau-view)
  target_sources(flambeau-tests PRIVATE ${window_tests})
  add_dependencies(flambeau-tests flambeau-view)
endif()

if(FLAMBEAU_HAS_CUDA)
  target_sources(flambeau-tests PRIVATE ${cuda_tests})
  set_source_files_properties(genome/device_test.cu PROPERTIES COMPILE_OPTIONS --use_fast_math)
  target_link_libraries(flambeau-tests PRIVATE CUDA::nvrtc)
endif()

add_subdirectory(fuzz)
if(TARGET flambeau-python)
  add_subdirectory(python)
endif()

gtest_discover_tests(flambeau-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
  PROPERTIES TIMEOUT 600
  TEST_FILTER -*/EachVariation.*)
# Thousands of processes would take longer to start than these take to run, so GoogleTest divides them among four.
foreach(shard RANGE 3)
  add_test(NAME Variations/EachVariation.Shard${shard} COMMAND flambeau-tests --gtest_brief=1 --gtest_filter=*/EachVariation.*)
  set_tests_properties(Variations/EachVariation.Shard${shard} PROPERTIES
    TIMEOUT 1200 ENVIRONMENT "GTEST_TOTAL_SHARDS=4;GTEST_SHARD_INDEX=${shard}")
endforeach()
