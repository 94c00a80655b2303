pkg_check_modules(divsufsort REQUIRED IMPORTED_TARGET libdivsufsort)
listreader_module(induce USES text LIBRARIES PkgConfig::divsufsort)
