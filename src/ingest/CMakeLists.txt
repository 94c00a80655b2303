listreader_module(ingest USES io text)
