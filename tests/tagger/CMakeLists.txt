listreader_test(tagger lr_tagger)
