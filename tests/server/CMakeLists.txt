find_program(NODE NAMES node nodejs)
file(GLOB scripts CONFIGURE_DEPENDS *_test.js)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  string(REGEX REPLACE "_test$" "" name ${name})
  add_test(NAME server_${name} COMMAND ${NODE} ${script})
  set_tests_properties(server_${name} PROPERTIES
    TIMEOUT 300 ENVIRONMENT LISTREADER_BINARY=$<TARGET_FILE:listreader>)
endforeach()

add_test(NAME server_journey_firefox COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/journey_test.js)
set_tests_properties(server_journey_firefox PROPERTIES
  TIMEOUT 300 ENVIRONMENT "LISTREADER_BINARY=$<TARGET_FILE:listreader>;LISTREADER_BROWSER=firefox")
