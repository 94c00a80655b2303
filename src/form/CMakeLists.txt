find_package(yaml-cpp REQUIRED)
listreader_module(form USES text LIBRARIES yaml-cpp nlohmann_json::nlohmann_json)
