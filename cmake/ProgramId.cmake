# Writes OUTPUT, which defines the functions of app/program.hpp from VERSION and SOURCES.
set(hashes "")
foreach(source IN LISTS SOURCES)
  file(SHA1 ${source} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA1 hash "${hashes}")
string(SUBSTRING ${hash} 0 12 hash)
file(WRITE ${OUTPUT} "#include \"app/program.hpp\"
std::string_view listreader::app::version() { return \"${VERSION}\"; }
std::string_view listreader::app::program_id() { return \"${VERSION}+${hash}\"; }
")
