listreader_test(hmm lr_hmm)
set_source_files_properties(dense_hmm.cpp PROPERTIES COMPILE_OPTIONS -O1)
