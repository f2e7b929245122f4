# A user's project. It takes Flambeau from the git repository at FLAMBEAU_URL, or else from an installation.
cmake_minimum_required(VERSION 3.22)
project(Example LANGUAGES CXX)

if(FLAMBEAU_URL)
  include(FetchContent)
  FetchContent_Declare(flambeau GIT_REPOSITORY ${FLAMBEAU_URL} GIT_TAG main)
  FetchContent_MakeAvailable(flambeau)
else()
  find_package(flambeau 0.1 REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE flambeau::render flambeau::genome flambeau::rng)
add_executable(jobs jobs.cpp)
target_link_libraries(jobs PRIVATE flambeau::render)
