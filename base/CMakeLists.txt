find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_path(UTFCPP_INCLUDE utf8/core.h PATH_SUFFIXES utf8cpp REQUIRED)

flambeau_library(base child.cpp disk_cache.cpp encoding.cpp files.cpp parse.cpp system.cpp cuda/device.cpp cuda/nvrtc.cpp)
target_include_directories(flambeau_base PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/flambeau>)
target_include_directories(flambeau_base SYSTEM PRIVATE ${UTFCPP_INCLUDE})
target_compile_definitions(flambeau_base PUBLIC FLAMBEAU_CUDA=$<BOOL:${FLAMBEAU_HAS_CUDA}>)
target_link_libraries(flambeau_base PUBLIC fmt::fmt Threads::Threads)
target_compile_features(flambeau_base PUBLIC cxx_std_20)
# CMake 3.25 cannot ask nvcc for C++20, so the standard is given as a plain option.
target_compile_options(flambeau_base PUBLIC "$<$<COMPILE_LANGUAGE:CUDA>:-std=c++20;--extended-lambda>")
if(FLAMBEAU_HAS_CUDA)
  # The package has its own copy of the runtime, so that its users need no toolkit.
  target_link_libraries(flambeau_base PUBLIC $<BUILD_INTERFACE:CUDA::cudart_static>
    $<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${CMAKE_INSTALL_LIBDIR}/flambeau/libcudart_static.a>
    $<INSTALL_INTERFACE:rt> ${CMAKE_DL_LIBS})
endif()
