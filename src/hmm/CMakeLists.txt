find_package(hwy REQUIRED)
listreader_module(hmm USES induce LIBRARIES hwy::hwy)
