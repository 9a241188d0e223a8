#include <iostream>
#include <string>
using namespace std;

class Job {
 public:
  virtual ~Job() = default;
  virtual Job* copy() const = 0;
  virtual void run() const = 0;
};

class PrintJob : public Job {
 public:
  PrintJob(string file) : m_file(file) {}
  Job* copy() const { return new PrintJob(m_file); }
  void run() const { cout << "printing " << m_file << endl; }

 private:
  string m_file;
};

class JobQueue {
 public:
  JobQueue(int room) : m_room(room), m_front(0), m_used(0) { m_slots = new Job*[m_room]; }

  JobQueue(const JobQueue& rhs) : m_room(rhs.m_room), m_front(0), m_used(0) {
    m_slots = new Job*[m_room];
    for (int k = 0; k < rhs.m_used; k++) {
      enqueue(rhs.m_slots[rhs.position(k)]->copy());
    }
  }

  ~JobQueue() {
    for (int k = 0; k < m_used; k++) {
      delete m_slots[position(k)];
    }
    delete[] m_slots;
  }

  void enqueue(Job* job) {
    if (m_used == m_room) {
      expand();
    }
    m_slots[position(m_used)] = job;
    m_used++;
  }

  Job* dequeue() {
    if (m_used == 0) return nullptr;
    Job* job = m_slots[m_front];
    m_front++;
    if (m_front >= m_room) m_front = 0;
    m_used--;
    return job;
  }

 private:
  int position(int k) const { return (m_front + k) % m_room; }

  void expand() {
    Job** temp = new Job*[m_room * 2];
    for (int k = 0; k < m_used; k++) {
      temp[k] = m_slots[position(k)];
    }
    delete[] m_slots;
    m_slots = temp;
    m_front = 0;
    m_room *= 2;
  }

  Job** m_slots;
  int m_room;
  int m_front;
  int m_used;
};

void submit(JobQueue& queue, const string& file) {
  Job* job = new PrintJob(file);
  queue.enqueue(job);
}

void serve(JobQueue& queue, int most) {
  for (int served = 0; served < most; served++) {
    Job* job = queue.dequeue();
    if (job == nullptr) break;
    job->run();
    delete job;
  }
}

int main() {
  JobQueue office(2);
  submit(office, "essay");
  submit(office, "map");
  serve(office, 1);
  submit(office, "photo");
  submit(office, "ticket");
  JobQueue spare(office);
  submit(office, "poster");
  serve(office, 2);
  submit(office, "menu");
  serve(office, 9);
  serve(spare, 1);
}
