listreader_module(text USES io LIBRARIES ICU::uc TBB::tbb)
