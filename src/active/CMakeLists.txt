find_package(pugixml REQUIRED)
listreader_module(active USES form hmm tagger wrapper LIBRARIES pugixml::pugixml)
