listreader_module(hmm USES induce)
target_compile_options(lr_hmm PRIVATE -fopenmp-simd)
