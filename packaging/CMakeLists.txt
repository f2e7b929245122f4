include(library.cmake)
if(FLAMBEAU_PROGRAMS)
  include(programs.cmake)
endif()

set(docs ${CMAKE_INSTALL_DATADIR}/doc/flambeau)
install(FILES ../README.md ../CHANGELOG.md THIRD-PARTY.md DESTINATION ${docs})
install(DIRECTORY ../docs DESTINATION ${docs})
# The package carries the distribution's copy of the terms of each library that is compiled in.
foreach(package libcli11-dev libfmt-dev nlohmann-json3-dev libutfcpp-dev libkissfft-dev libimgui-dev fonts-inter)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${docs}/licences RENAME ${package} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME flambeau)
set(CPACK_PACKAGE_VENDOR "The Flambeau maintainers")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION
  "Draws the flames of flam3, Apophysis, Fractorium and JWildfire as stills, as\nvideo, or live in an editor.")
set(CPACK_PACKAGE_FILE_NAME flambeau-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, flam3-palette, libgl1, librsvg2-2, xdg-desktop-portal")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libfontconfig-dev, libfreetype-dev, liblcms2-dev, libmuparser-dev, \
libopenexr-dev, libpng-dev, libpugixml-dev, libstb-dev, libtiff-dev, libtinyobjloader-dev")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
