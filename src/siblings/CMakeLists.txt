pkg_check_modules(web REQUIRED IMPORTED_TARGET libbrotlidec libpsl zlib)
find_library(LIBSVM svm REQUIRED)
find_library(LIBLINEAR linear REQUIRED)
listreader_module(siblings USES io text LIBRARIES PkgConfig::web ${LIBSVM} ${LIBLINEAR})
