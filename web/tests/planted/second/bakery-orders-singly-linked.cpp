#include <iostream>
#include <string>
using namespace std;

struct Order {
  int ticket;
  string item;
  Order* next;
};

void addRush(Order*& head, int ticket, string item) {
  Order* fresh = new Order;
  fresh->ticket = ticket;
  fresh->item = item;
  fresh->next = head;
  head = fresh;
}

void addRegular(Order*& head, int ticket, string item) {
  Order* fresh = new Order;
  fresh->ticket = ticket;
  fresh->item = item;
  fresh->next = NULL;
  if (head == NULL) {
    head = fresh;
    return;
  }
  Order* last = head;
  while (last->next != NULL) {
    last = last->next;
  }
  last->next = fresh;
}

bool cancel(Order*& head, int ticket) {
  Order* before = NULL;
  Order* cur = head;
  while (cur != NULL && cur->ticket != ticket) {
    before = cur;
    cur = cur->next;
  }
  if (cur == NULL) {
    return false;
  }
  if (before == NULL) {
    head = cur->next;
  } else {
    before->next = cur->next;
  }
  delete cur;
  return true;
}

void reverseOrders(Order*& head) {
  Order* done = NULL;
  while (head != NULL) {
    Order* rest = head->next;
    head->next = done;
    done = head;
    head = rest;
  }
  head = done;
}

Order* duplicate(Order* head) {
  if (head == NULL) {
    return NULL;
  }
  Order* twin = new Order;
  twin->ticket = head->ticket;
  twin->item = head->item;
  twin->next = duplicate(head->next);
  return twin;
}

void show(string title, Order* head) {
  cout << title << ":";
  for (Order* p = head; p != NULL; p = p->next) {
    cout << " #" << p->ticket << " " << p->item;
  }
  cout << endl;
}

void closeShop(Order*& head) {
  while (head != NULL) {
    Order* temp = head;
    head = head->next;
    delete temp;
  }
}

int main() {
  Order* today = NULL;
  addRegular(today, 11, "bagel");
  addRegular(today, 12, "scone");
  addRegular(today, 13, "rye");
  addRush(today, 14, "cake");
  addRegular(today, 15, "muffin");
  show("Morning", today);

  Order* receipts = duplicate(today);
  cancel(today, 14);
  cancel(today, 12);
  cancel(today, 15);
  if (!cancel(today, 99)) {
    cout << "No ticket 99" << endl;
  }
  addRegular(today, 16, "tart");
  show("Noon", today);

  reverseOrders(receipts);
  show("Receipts", receipts);
  closeShop(today);
  closeShop(receipts);
  show("Closed", today);
  return 0;
}
