add_executable(bench_xml main.cpp)
target_link_libraries(bench_xml PRIVATE lr_ingest)
