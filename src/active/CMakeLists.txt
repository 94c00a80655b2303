find_package(pugixml REQUIRED)
listreader_module(active USES form hmm wrapper LIBRARIES pugixml::pugixml)
