pkg_check_modules(libarchive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
find_library(libcsv csv REQUIRED)
listreader_module(io LIBRARIES fmt::fmt ICU::uc ICU::i18n PkgConfig::libarchive PkgConfig::xxhash
                  ${libcsv})
