find_package(pugixml REQUIRED)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)
listreader_module(formats USES align standards
                  LIBRARIES pugixml::pugixml nlohmann_json::nlohmann_json PkgConfig::xlsxwriter)
