listreader_test(io lr_io)
