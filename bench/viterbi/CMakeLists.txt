add_executable(bench_viterbi main.cpp ${PROJECT_SOURCE_DIR}/tests/hmm/dense_hmm.cpp)
target_include_directories(bench_viterbi PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_viterbi PRIVATE lr_hmm)
