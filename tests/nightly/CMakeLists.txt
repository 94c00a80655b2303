listreader_test(nightly)
add_dependencies(nightly_test listreader)
