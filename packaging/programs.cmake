# The programs, and what makes them at home in a shell and on a desktop.
set(data ${CMAKE_INSTALL_DATADIR})
set(programs flambeau)
if(TARGET flambeau-view)
  list(APPEND programs flambeau-view)
  install(FILES flambeau.desktop DESTINATION ${data}/applications)
  install(FILES flambeau.xml DESTINATION ${data}/mime/packages)
  install(FILES ../assets/icon.png DESTINATION ${data}/icons/hicolor/256x256/apps RENAME flambeau.png)
endif()
install(TARGETS ${programs})
install(DIRECTORY ../flames DESTINATION ${data}/flambeau)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME flambeau)
install(FILES completion.zsh DESTINATION ${data}/zsh/vendor-completions RENAME _flambeau)

add_custom_command(OUTPUT flambeau.1 DEPENDS ${programs} ${CMAKE_CURRENT_SOURCE_DIR}/man-page
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man-page $<TARGET_FILE:flambeau> flambeau.1)
add_custom_target(flambeau_man ALL DEPENDS flambeau.1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/flambeau.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
