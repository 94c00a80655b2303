# Puts the files of FOLDER that match the patterns into TARGET, in the order of their names.
# C++ reaches them by declaring, in namespace listreader::embedded:
#   std::span<const io::EmbeddedFile> NAME();
function(listreader_embed target name folder)
  list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
  file(GLOB files CONFIGURE_DEPENDS ${patterns})
  set(blobs "")
  set(entries "")
  foreach(file IN LISTS files)
    file(RELATIVE_PATH path ${folder} ${file})
    string(MAKE_C_IDENTIFIER "listreader_${name}_${path}" symbol)
    string(APPEND blobs
      "asm(R\"(.pushsection .rodata\n.balign 16\n${symbol}: .incbin \"${file}\"\n"
      "${symbol}_end:\n.popsection)\");\n"
      "extern \"C\" const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND entries "      {\"${path}\", {${symbol}, ${symbol}_end}},\n")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "io/embedded.hpp"
@blobs@
namespace listreader::embedded {
std::span<const io::EmbeddedFile> @name@() {
  static const io::EmbeddedFile files[] = {
@entries@  };
  return files;
}
}
]])
  set_source_files_properties(${source} PROPERTIES
    OBJECT_DEPENDS "${files}" SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
