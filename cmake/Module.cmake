# The folders of src, lowest layer first. A module uses only those of earlier layers.
set(LISTREADER_LAYERS
    io
    text
    "ingest,induce,form"
    "hmm,siblings"
    "wrapper,tagger"
    active
    "store,rdf"
    app
    server
    cli)
string(REPLACE "," ";" LISTREADER_MODULES "${LISTREADER_LAYERS}")

function(listreader_modules_below name result)
  set(below "")
  foreach(layer IN LISTS LISTREADER_LAYERS)
    string(REPLACE "," ";" modules "${layer}")
    if(name IN_LIST modules)
      break()
    endif()
    list(APPEND below ${modules})
  endforeach()
  set(${result} ${below} PARENT_SCOPE)
endfunction()

# Makes the library lr_NAME from the sources in the current folder.
#   USES: other modules.  LIBRARIES: outside libraries.
function(listreader_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES")
  listreader_modules_below(${name} below)
  foreach(used IN LISTS arg_USES)
    if(NOT used IN_LIST below)
      message(FATAL_ERROR "${name} may not use ${used}: dependencies point to earlier layers")
    endif()
  endforeach()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(lr_${name} STATIC ${sources})
  list(TRANSFORM arg_USES PREPEND lr_)
  target_include_directories(lr_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(lr_${name} PUBLIC ${arg_USES} ${arg_LIBRARIES})
endfunction()
