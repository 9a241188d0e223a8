static int size() { return 0; }  // cause
