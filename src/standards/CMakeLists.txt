listreader_module(standards USES entries)
