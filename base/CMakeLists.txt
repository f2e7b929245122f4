find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

flambeau_library(base child.cpp disk_cache.cpp encoding.cpp files.cpp parse.cpp system.cpp cuda/device.cpp cuda/nvrtc.cpp)
target_include_directories(flambeau_base PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(flambeau_base PUBLIC FLAMBEAU_CUDA=$<BOOL:${FLAMBEAU_HAS_CUDA}>)
target_link_libraries(flambeau_base PUBLIC fmt::fmt Threads::Threads)
# CMake 3.25 cannot ask nvcc for C++20, so the standard is given as plain options.
target_compile_options(flambeau_base PUBLIC
  "$<$<COMPILE_LANGUAGE:CXX,CUDA>:-std=c++20>" "$<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda>")
if(FLAMBEAU_HAS_CUDA)
  target_link_libraries(flambeau_base PUBLIC CUDA::cudart_static ${CMAKE_DL_LIBS})
endif()
