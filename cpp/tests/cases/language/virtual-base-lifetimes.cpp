// expect: ok
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>
#include <typeinfo>
#include <vector>
using namespace std;
class Person {
 protected:
  string name;

 public:
  Person(string name = "nobody") : name(name) { cout << "Person " << name << " " << role() << "\n"; }
  Person(const Person& other) : name(other.name + "'") { cout << "copy Person\n"; }
  Person& operator=(const Person& other) {
    name = other.name + "=";
    cout << "assign Person\n";
    return *this;
  }
  virtual ~Person() { cout << "~Person " << role() << "\n"; }
  virtual string role() const { return "person"; }
  virtual int pay() const { return 0; }
  string who() const { return name + " the " + role(); }
};
class Student : virtual public Person {
 public:
  int year = 1;
  Student() : Student("someone") { cout << "delegated\n"; }
  Student(string name) : Person(name + "?") { cout << "Student " << who() << " " << typeid(*this).name() << "\n"; }
  ~Student() { cout << "~Student " << who() << pay() << "\n"; }
  string role() const override { return "student" + to_string(year); }
};
class Employee : public virtual Person {
 public:
  long salary;
  Employee(long salary) : salary(salary) {
    Person* self = this;
    cout << "Employee " << who() << self->pay() << !dynamic_cast<Student*>(self) << (dynamic_cast<Employee*>(self) == this)
         << (dynamic_cast<void*>(self) == this) << "\n";
    if (salary < 0) throw invalid_argument("salary");
  }
  ~Employee() { cout << "~Employee " << who() << "\n"; }
  int pay() const override { return salary; }
};
struct Assistant : Student, Employee {
  Assistant(string called, long salary) : Employee(salary), Student("ignored"), Person(called) {}
  Assistant() : Employee(5) {}
};
struct Head : Assistant {
  char initial = 'H';
  Head() : Assistant("ignored", 9) {}
  string role() const override { return Assistant::role() + initial; }
};
struct Visitor : Student {
  using Student::Student;
};
struct Error : virtual exception {
  const char* what() const noexcept override { return "error"; }
};
struct Coded : virtual exception {
  int code = 7;
};
struct Both : Error, Coded {};
struct Shared : virtual enable_shared_from_this<Shared> {
  virtual ~Shared() = default;
};
struct Left : virtual Shared {};
struct Right : virtual Shared {
  int n = 3;
};
struct Joined : Left, Right {};
struct Counted {
  int n;
};
struct A : virtual Counted {};
struct B : virtual Counted {};
struct Plain : A, B {};
int main() {
  {
    Assistant a("Ann", 20);
    Assistant b = a;
    b = a;
    Student sliced = b;
    Employee& e = b;
    cout << e.who() << e.pay() << sliced.who() << a.role() << "\n";
  }
  Employee* employee = new Head;
  Person* person = employee;
  cout << person->who() << dynamic_cast<Student*>(employee)->year << dynamic_cast<Head&>(*person).initial << "\n";
  try {
    throw employee;
  } catch (Person* caught) {
    cout << (caught == person) << "\n";
  }
  delete employee;
  employee = nullptr;
  person = employee;
  cout << !person << "\n";
  try {
    Assistant bad("Bad", -1);
  } catch (const exception& error) {
    cout << error.what() << "\n";
  }
  {
    Visitor visitor("Vic");
    Student some[2];
  }
  weak_ptr<Assistant> watcher;
  {
    vector<unique_ptr<Person>> people;
    people.push_back(make_unique<Assistant>());
    shared_ptr<Person> shared = make_shared<Assistant>("Sam", 1);
    watcher = dynamic_pointer_cast<Assistant>(shared);
    weak_ptr<Person> alive = watcher;
    cout << alive.lock()->who() << people[0]->who() << shared.use_count() << "\n";
  }
  weak_ptr<Person> expired = watcher, taken = std::move(watcher);
  cout << expired.expired() << taken.expired() << "\n";
  try {
    throw Both();
  } catch (const exception& error) {
    cout << error.what() << dynamic_cast<const Coded&>(error).code << "\n";
  }
  shared_ptr<Right> right = make_shared<Joined>();
  cout << right->shared_from_this().use_count() << right->n << "\n";
  vector<Plain> plains(2);
  plains[1].A::n = 4;
  plains.push_back(Plain());
  cout << plains[0].n << plains[1].B::n << plains[2].n << "\n";
}
