listreader_test(linking lr_linking)
