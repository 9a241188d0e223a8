double rate = 0.5;  // cause
