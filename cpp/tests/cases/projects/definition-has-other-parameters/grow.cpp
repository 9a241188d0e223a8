void grow(int size) { size++; }  // cause
