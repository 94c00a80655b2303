listreader_test(text lr_text)
