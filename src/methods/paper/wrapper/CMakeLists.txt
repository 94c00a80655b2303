listreader_module(wrapper USES form hmm methods outline)
