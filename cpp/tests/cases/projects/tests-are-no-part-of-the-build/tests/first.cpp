int main() { return missing(); }
