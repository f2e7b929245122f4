# ./run reads this file to learn which interpreter the module is for.
file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/interpreter)

set(need REQUIRED)
if(FLAMBEAU_PYTHON STREQUAL "AUTO")
  set(need QUIET)
endif()
find_package(Python 3.11 ${need} COMPONENTS Interpreter Development.Module)
if(Python_FOUND)
  # The interpreter's own pybind11 is the one that pip or conda has installed for it.
  execute_process(COMMAND ${Python_EXECUTABLE} -m pybind11 --cmakedir
    OUTPUT_VARIABLE pybind11_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  unset(pybind11_DIR CACHE)
  set(PYBIND11_NOPYTHON ON)
  find_package(pybind11 2.12 CONFIG ${need})
endif()
if(NOT pybind11_FOUND)
  message(STATUS "No Python module: it needs Python 3.11 or later with its headers, and pybind11 2.12 or later.")
  return()
endif()

file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/interpreter ${Python_EXECUTABLE})

file(GLOB sources CONFIGURE_DEPENDS core/*.cpp)
Python_add_library(flambeau-python MODULE WITH_SOABI ${sources})
set_target_properties(flambeau-python PROPERTIES
  OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/flambeau CXX_VISIBILITY_PRESET hidden)
flambeau_configure(flambeau-python)
# Nothing here is hot but the generators' loops.
target_compile_options(flambeau-python PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(flambeau-python PRIVATE flambeau::options pybind11::headers)
# Other modules of the process may bring a CUDA runtime of their own.
target_link_options(flambeau-python PRIVATE LINKER:--exclude-libs,ALL)

# With these links, the build folder holds a package that can be imported.
file(GLOB package CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} flambeau/*.py flambeau/*.pyi flambeau/py.typed)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/flambeau)
foreach(file ${package})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${CMAKE_CURRENT_BINARY_DIR}/${file} SYMBOLIC)
endforeach()

if(SKBUILD)
  install(TARGETS flambeau-python LIBRARY DESTINATION flambeau)
  install(FILES ../packaging/THIRD-PARTY.md DESTINATION flambeau)
endif()
