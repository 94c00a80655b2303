listreader_test(active lr_active)
