// expect: out-of-bounds
// says: The text needs 10
char name[5];
strcpy(name, "Alexander");
