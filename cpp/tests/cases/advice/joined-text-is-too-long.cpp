// expect: out-of-bounds
// says: The text needs 10
char a[6] = "hello";
strcat(a, " you");
