struct Log {
  int level, lines;
  Log(int level) : level(level) {}
};
extern Log shared;
