listreader_module(standards USES form language)
