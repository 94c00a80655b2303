listreader_module(linking USES entries standards)
