listreader_test(form lr_form)
