listreader_test(siblings lr_siblings)
