int helper() { return 0; }  // cause
