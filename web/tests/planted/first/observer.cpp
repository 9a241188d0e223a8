#include <algorithm>
#include <iostream>
#include <memory>
#include <string>
#include <vector>
using namespace std;

class Observer {
 public:
  virtual ~Observer() {}
  virtual void update(int degrees) = 0;
};

class Station {
  vector<Observer*> observers;

 public:
  void attach(Observer* observer) { observers.push_back(observer); }

  void detach(Observer* observer) {
    auto rest = remove(observers.begin(), observers.end(), observer);
    observers.erase(rest, observers.end());
  }

  void measure(int degrees) {
    for (size_t i = 0; i < observers.size(); i++) {
      observers[i]->update(degrees);
    }
  }
};

class Display : public Observer {
  Station* station;
  string name;

 public:
  Display(Station& source, const string& label) : name(label) {
    station = &source;
    station->attach(this);
  }

  ~Display() { station->detach(this); }
  void update(int degrees) override { cout << name << " shows " << degrees << endl; }
};

class Logger : public Observer {
  Station* station;
  unique_ptr<int> highest;

 public:
  Logger(Station& source) : station(&source) { station->attach(this); }

  ~Logger() {
    station->detach(this);
    forget();
  }

  void forget() { highest.reset(); }

  void update(int degrees) override {
    if (highest == nullptr || degrees > *highest) highest = make_unique<int>(degrees);
    cout << "highest " << *highest << endl;
  }
};

struct Room;

struct House {
  vector<shared_ptr<Room>> rooms;
  string address;
};

struct Room {
  weak_ptr<House> house;
  Observer* device = nullptr;

  ~Room() { delete device; }

  void install(Observer* replacement) {
    delete device;
    device = replacement;
  }

  void strip() {
    delete device;
    device = nullptr;
  }

  void describe() const {
    shared_ptr<House> home = house.lock();
    if (home != nullptr) cout << "a room of " << home->address << endl;
  }
};

shared_ptr<Room> addRoom(const shared_ptr<House>& house) {
  shared_ptr<Room> room = make_shared<Room>();
  room->house = house;
  house->rooms.push_back(room);
  return room;
}

int main() {
  Station station;
  shared_ptr<House> house = make_shared<House>();
  house->address = "Elm Street";
  shared_ptr<Room> hall = addRoom(house);
  hall->install(new Display(station, "hall"));
  addRoom(house)->install(new Logger(station));
  station.measure(18);
  hall->install(new Display(station, "new hall"));
  station.measure(21);
  hall->strip();
  hall->describe();
  station.measure(19);
  house = nullptr;
  hall->describe();
  station.measure(15);
}
