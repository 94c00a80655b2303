listreader_module(tagger USES form layout methods)
# Vectors are passed only to inline functions, so their calling convention does not matter.
target_compile_options(lr_tagger PUBLIC -Wno-psabi)
set_source_files_properties(lattice.cpp model.cpp scorer.cpp
  PROPERTIES COMPILE_OPTIONS -fpeel-loops)
