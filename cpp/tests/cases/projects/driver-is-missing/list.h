struct List {
  void clear();
};
