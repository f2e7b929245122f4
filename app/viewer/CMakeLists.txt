# This library has the document and the background work, which need no window.
file(GLOB model CONFIGURE_DEPENDS model/*.cpp)
list(FILTER model EXCLUDE REGEX /portal_dialog.cpp$)
flambeau_library(viewer_model ${model})
target_link_libraries(flambeau_viewer_model PUBLIC flambeau::options)
target_compile_options(flambeau_viewer_model PRIVATE $<$<CONFIG:Release>:-O1>)

if(NOT FLAMBEAU_VIEWER)
  return()
endif()
find_library(GLFW_LIBRARY glfw)
find_path(GLFW_INCLUDE GLFW/glfw3.h)
find_library(IMGUI_LIBRARY imgui)
find_path(IMGUI_INCLUDE imgui.h PATH_SUFFIXES imgui)
find_library(GL_LIBRARY GL)
find_path(GL_INCLUDE GL/glcorearb.h)
find_library(SDL_LIBRARY SDL2)
find_path(SDL_INCLUDE SDL2/SDL.h)
find_file(FLAMBEAU_FONT NAMES Inter-Regular.otf Inter-Regular.ttf DejaVuSans.ttf PATHS /usr/share/fonts
          PATH_SUFFIXES opentype/inter truetype/inter inter truetype/dejavu dejavu TTF)
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
  pkg_check_modules(LIBPORTAL QUIET IMPORTED_TARGET GLOBAL libportal)
endif()
foreach(need GLFW_LIBRARY GLFW_INCLUDE IMGUI_LIBRARY IMGUI_INCLUDE GL_LIBRARY GL_INCLUDE SDL_LIBRARY SDL_INCLUDE
    FLAMBEAU_FONT LIBPORTAL_FOUND)
  if(NOT ${need})
    set(severity FATAL_ERROR)
    if(FLAMBEAU_VIEWER STREQUAL "AUTO")
      set(severity STATUS)
    endif()
    message(${severity} "No viewer: ${need} is not set. It needs GLFW, Dear ImGui, OpenGL, SDL2, libportal and the Inter font.")
    return()
  endif()
endforeach()

target_sources(flambeau_viewer_model PRIVATE model/portal_dialog.cpp)
# The tests' mock portal uses the GIO that comes with it.
target_link_libraries(flambeau_viewer_model PUBLIC PkgConfig::LIBPORTAL)

file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp panels/*.cpp panels/timeline/*.cpp)
add_executable(flambeau-view ${sources})
flambeau_configure(flambeau-view)
configure_file(${FLAMBEAU_FONT} font COPYONLY)
flambeau_embed(theme.cpp ${CMAKE_CURRENT_BINARY_DIR} font)
flambeau_embed(window.cpp assets icon.png)
flambeau_embed(preview_texture.cpp shaders picture.vert picture.frag)
target_compile_options(flambeau-view PRIVATE $<$<CONFIG:Release>:-O1>)
target_include_directories(flambeau-view SYSTEM PRIVATE
  ${GL_INCLUDE} ${GLFW_INCLUDE} ${IMGUI_INCLUDE} ${IMGUI_INCLUDE}/backends ${SDL_INCLUDE})
target_link_libraries(flambeau-view PRIVATE
  flambeau::options flambeau::viewer_model ${IMGUI_LIBRARY} ${GLFW_LIBRARY} ${GL_LIBRARY} ${STB_LIBRARY}
  ${SDL_LIBRARY} ${CMAKE_DL_LIBS})
