int main() {}  // cause
