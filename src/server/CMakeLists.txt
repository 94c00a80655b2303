find_package(Boost 1.74 REQUIRED CONFIG)
listreader_module(server USES app LIBRARIES Boost::headers)
set(page ${CMAKE_CURRENT_SOURCE_DIR}/page)
listreader_embed(lr_server page ${page} *.html *.svg */*.css *.js */*.js)
