listreader_test(induce lr_induce)
