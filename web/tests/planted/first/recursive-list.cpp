#include <iostream>
using std::cout;

struct Cell {
  int datum;
  Cell* rest;
};

Cell* cons(int datum, Cell* rest) {
  Cell* cell = new Cell;
  cell->datum = datum;
  cell->rest = rest;
  return cell;
}

void addSorted(Cell*& list, int datum) {
  if (!list || datum < list->datum) {
    list = cons(datum, list);
    return;
  }
  addSorted(list->rest, datum);
}

Cell* without(Cell* list, int datum) {
  if (!list) return NULL;
  list->rest = without(list->rest, datum);
  if (list->datum != datum) return list;
  Cell* remainder = list->rest;
  delete list;
  return remainder;
}

Cell* duplicate(const Cell* list) {
  if (!list) return NULL;
  Cell* remainder = duplicate(list->rest);
  return cons(list->datum, remainder);
}

Cell* merge(Cell* xs, Cell* ys) {
  if (!xs) return ys;
  if (!ys) return xs;
  if (xs->datum <= ys->datum) {
    xs->rest = merge(xs->rest, ys);
    return xs;
  }
  ys->rest = merge(xs, ys->rest);
  return ys;
}

Cell* backwards(Cell* list) {
  if (!list || !list->rest) return list;
  Cell* front = backwards(list->rest);
  list->rest->rest = list;
  list->rest = NULL;
  return front;
}

void dropLast(Cell*& list) {
  if (list->rest) {
    dropLast(list->rest);
  } else {
    delete list;
    list = NULL;
  }
}

void dispose(Cell*& list) {
  if (!list) return;
  dispose(list->rest);
  delete list;
  list = NULL;
}

void write(const Cell* list) {
  if (!list) {
    cout << "nil\n";
    return;
  }
  cout << list->datum << " -> ";
  write(list->rest);
}

int main() {
  Cell* marks = NULL;
  addSorted(marks, 7);
  addSorted(marks, 3);
  addSorted(marks, 9);
  addSorted(marks, 5);
  Cell* others = duplicate(marks);
  others = without(others, 3);
  dropLast(others);
  write(others);
  marks = merge(marks, others);
  marks = merge(cons(4, NULL), marks);
  marks = without(marks, 7);
  marks = backwards(marks);
  write(marks);
  dispose(marks);
  write(backwards(marks));
}
