listreader_test(ingest lr_ingest)
