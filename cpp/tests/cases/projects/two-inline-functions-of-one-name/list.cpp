inline int limit() { return 1; }
int theirs() { return limit(); }
