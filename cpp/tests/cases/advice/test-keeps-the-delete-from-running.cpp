// expect: leak 2
// says: would have freed it
// never: What to do
struct Cell {
  Cell* rest;
};
void dispose(Cell* list) {
  if (list) return;  // cause
  dispose(list->rest);
  delete list;
}
int main() {
  Cell* list = new Cell{new Cell{nullptr}};
  dispose(list);
}
