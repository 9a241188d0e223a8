int length() { return 0; }  // cause
