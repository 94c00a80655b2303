listreader_module(app USES active evaluation formats ingest linking rdf store
                  LIBRARIES nlohmann_json::nlohmann_json)

# Caches and runs are keyed by the sources that compute them, so no build reads another's cache.
file(GLOB_RECURSE computing_sources CONFIGURE_DEPENDS
     ../text/* ../language/* ../layout/* ../form/* ../values/* ../methods/* ../outline/* ../entries/*
     ../standards/* ../linking/*)
add_custom_command(
  OUTPUT embedded_program.cpp
  COMMAND ${CMAKE_COMMAND} "-DSOURCES=${computing_sources}" -DVERSION=${PROJECT_VERSION}
          -DOUTPUT=embedded_program.cpp -P ${PROJECT_SOURCE_DIR}/cmake/ProgramId.cmake
  DEPENDS ${computing_sources} ${PROJECT_SOURCE_DIR}/CMakeLists.txt
  VERBATIM)
target_sources(lr_app PRIVATE embedded_program.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded_program.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)
