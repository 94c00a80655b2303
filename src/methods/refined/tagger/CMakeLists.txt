listreader_module(tagger USES form layout methods)
# Vectors are passed only to inline functions, so their calling convention does not matter.
target_compile_options(lr_tagger PUBLIC -Wno-psabi -fopenmp-simd)
set_source_files_properties(lattice.cpp model.cpp scorer.cpp
  PROPERTIES COMPILE_OPTIONS -fpeel-loops)
# Its scores are bounded. This makes a maximum one instruction, and changes no result.
set_property(SOURCE scorer.cpp APPEND PROPERTY COMPILE_OPTIONS -ffinite-math-only -fno-signed-zeros)
