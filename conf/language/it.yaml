it: Italian
