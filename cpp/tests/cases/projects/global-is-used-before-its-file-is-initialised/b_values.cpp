int seven() { return 7; }
int computed = seven();
int constant = 100;
