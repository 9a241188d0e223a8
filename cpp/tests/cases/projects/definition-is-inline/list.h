struct List {
  int size();
};
