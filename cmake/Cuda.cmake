# Sets FLAMBEAU_HAS_CUDA, and enables the language if so. It looks again at every configure, so a toolkit
# installed later is picked up.
set(FLAMBEAU_HAS_CUDA OFF)
if(NOT FLAMBEAU_CUDA)
  return()
endif()

set(advice "For the GPU back end, install the CUDA Toolkit 12 or later (https://developer.nvidia.com/cuda-downloads), \
put its nvcc on PATH, and build again.")
if(CMAKE_CUDA_COMPILER)
  set(nvcc ${CMAKE_CUDA_COMPILER})
elseif(DEFINED ENV{CUDACXX})
  set(nvcc $ENV{CUDACXX})
else()
  find_program(nvcc nvcc HINTS ${CUDAToolkit_ROOT}/bin PATHS /usr/local/cuda/bin /opt/cuda/bin NO_CACHE)
endif()

set(problem "No CUDA Toolkit was found.")
if(nvcc)
  # An old toolkit, or one that refuses this host compiler, must not cost the user the CPU back end.
  set(probe ${PROJECT_BINARY_DIR}/CMakeFiles/probe.cu)
  file(WRITE ${probe} "__global__ void probe() {}\n")
  set(host "")
  if(CMAKE_CUDA_HOST_COMPILER)
    set(host -ccbin ${CMAKE_CUDA_HOST_COMPILER})
  endif()
  execute_process(COMMAND ${nvcc} ${host} -std=c++20 -c ${probe} -o ${probe}.o
                  RESULT_VARIABLE failed ERROR_VARIABLE output OUTPUT_QUIET)
  set(problem "${nvcc} cannot compile C++20 here (${failed}). ${output}")
endif()
if(NOT nvcc OR failed)
  if(NOT FLAMBEAU_CUDA STREQUAL "AUTO")
    message(FATAL_ERROR "${problem} ${advice}")
  endif()
  message(NOTICE "${problem} Building the CPU back end only. ${advice}")
  return()
endif()

set(CMAKE_CUDA_COMPILER ${nvcc} CACHE FILEPATH "The CUDA compiler")
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
  # sm_80 code runs on all of 8.x, and later cards compile the PTX once.
  set(CMAKE_CUDA_ARCHITECTURES 75-real 80-real 90 CACHE STRING "The cards to compile for")
endif()
set(CMAKE_CUDA_RUNTIME_LIBRARY None)
enable_language(CUDA)
find_package(CUDAToolkit REQUIRED)
set(FLAMBEAU_HAS_CUDA ON)
