pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
listreader_test(rdf lr_rdf PkgConfig::httplib)
