# Each file is a test of its own, so that they run side by side. All that needs a card is one more.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
file(READ ${PROJECT_BINARY_DIR}/python/interpreter python)
set(pytest ${python} -B -m pytest --quiet)
set(names GpuPython.All)
add_test(NAME GpuPython.All COMMAND ${pytest} -k cuda ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(GpuPython.All PROPERTIES SKIP_REGULAR_EXPRESSION "\n[0-9]+ skipped, ")
foreach(file ${files})
  string(REGEX REPLACE "test_(.*)[.]py" "Python.\\1" name ${file})
  add_test(NAME ${name} COMMAND ${pytest} -k "not cuda" ${CMAKE_CURRENT_SOURCE_DIR}/${file})
  list(APPEND names ${name})
endforeach()
set_tests_properties(${names} PROPERTIES TIMEOUT 600 ENVIRONMENT_MODIFICATION
  "PATH=path_list_prepend:${PROJECT_BINARY_DIR};PYTHONPATH=path_list_prepend:${PROJECT_BINARY_DIR}/python")
