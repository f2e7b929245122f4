find_package(GTest REQUIRED)
find_package(GSL REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_library(FLAM3_LIBRARY flam3 REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)
include(GoogleTest)

add_executable(flambeau-tests
  support/flam3_oracle.cpp support/support.cpp
  base/base_test.cpp base/disk_cache_test.cpp
  rng/engines_test.cpp rng/statistics_test.cpp
  genome/breeding_test.cpp genome/cuburn_test.cpp genome/dialect_test.cpp genome/guards_test.cpp
  genome/mending_test.cpp genome/source_test.cpp
  genome/palette_test.cpp genome/peer_answers_test.cpp genome/reader_test.cpp genome/timeline_test.cpp
  genome/variation_cases.cpp genome/variations_test.cpp genome/writer_test.cpp
  render/bilateral_test.cpp render/cpu_test.cpp render/dialect_test.cpp render/flam3_test.cpp render/nursery_test.cpp
  render/morph_test.cpp render/precision_test.cpp
  render/output_test.cpp render/properties_test.cpp render/renderer_test.cpp render/schedule_test.cpp
  app/animate_test.cpp app/breed_test.cpp app/checkpoint_test.cpp app/cli_test.cpp app/farm_test.cpp
  app/limits_test.cpp app/manual_test.cpp app/opening_test.cpp app/poster_test.cpp app/safety_test.cpp
  app/viewer/document_test.cpp app/viewer/model_test.cpp app/viewer/painter_test.cpp)
flambeau_configure(flambeau-tests)
add_dependencies(flambeau-tests flambeau)
set_source_files_properties(support/support.cpp PROPERTIES COMPILE_DEFINITIONS FLAMBEAU_SOURCE="${PROJECT_SOURCE_DIR}")
# Comparing floats with doubles is what many tests are for.
target_compile_options(flambeau-tests PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Wno-double-promotion>)
target_compile_options(flambeau-tests PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,Clang>:-Wno-pass-failed>)
# Optimising GoogleTest's macros takes far longer than it saves.
target_compile_options(flambeau-tests PRIVATE $<$<AND:$<CONFIG:Release>,$<COMPILE_LANGUAGE:CXX>>:-Og>)
target_link_libraries(flambeau-tests PRIVATE
  flambeau::studio flambeau::rng_tools GTest::gmock_main GSL::gsl LibXml2::LibXml2 nlohmann_json::nlohmann_json
  ZLIB::ZLIB ${FLAM3_LIBRARY} ${RAPIDCHECK_LIBRARY} ${STB_LIBRARY})

if(OpenEXR_FOUND)
  set_source_files_properties(render/output_test.cpp PROPERTIES COMPILE_DEFINITIONS FLAMBEAU_EXR=1)
  target_link_libraries(flambeau-tests PRIVATE OpenEXR::OpenEXR)
endif()

if(TARGET flambeau-view)
  target_sources(flambeau-tests PRIVATE app/viewer/desktop.cpp app/viewer/window_test.cpp)
  add_dependencies(flambeau-tests flambeau-view)
endif()

if(FLAMBEAU_HAS_CUDA)
  target_sources(flambeau-tests PRIVATE
    rng/device_test.cu rng/nvrtc_test.cpp genome/device_test.cu genome/linked_steps_test.cpp
    render/device_test.cu render/specialise_test.cpp)
  set_source_files_properties(genome/device_test.cu PROPERTIES COMPILE_OPTIONS --use_fast_math)
  target_link_libraries(flambeau-tests PRIVATE CUDA::nvrtc)
endif()

add_subdirectory(fuzz)

gtest_discover_tests(flambeau-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
  PROPERTIES TIMEOUT 600
  TEST_FILTER -*/EachVariation.*)
# Thousands of processes would take longer to start than these take to run.
foreach(test FloatIsNear EndsOnAnyInput IsSaved Draws)
  add_test(NAME Variations/EachVariation.${test} COMMAND flambeau-tests --gtest_brief=1 --gtest_filter=*/EachVariation.${test}*)
  set_tests_properties(Variations/EachVariation.${test} PROPERTIES TIMEOUT 1200)
endforeach()
