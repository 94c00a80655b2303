find_package(CURL REQUIRED)
pkg_check_modules(serd REQUIRED IMPORTED_TARGET serd-0 sord-0)
pkg_check_modules(uriparser REQUIRED IMPORTED_TARGET liburiparser)
listreader_module(rdf USES form LIBRARIES CURL::libcurl PkgConfig::serd PkgConfig::uriparser)
