#include <cstddef>
#include <iostream>
#include <stdexcept>

template <typename T>
class Series {
 public:
  Series() : m_items(new T[2]), m_used(0), m_room(2) {}

  Series(const Series& src) : m_items(new T[src.m_room]), m_used(src.m_used), m_room(src.m_room) {
    for (std::size_t i = 0; i < m_used; ++i) {
      m_items[i] = src.m_items[i];
    }
  }

  Series& operator=(const Series& src) {
    if (this != &src) {
      T* block = new T[src.m_room];
      for (std::size_t i = 0; i < src.m_used; ++i) {
        block[i] = src.m_items[i];
      }
      delete[] m_items;
      m_items = block;
      m_used = src.m_used;
      m_room = src.m_room;
    }
    return *this;
  }

  ~Series() { delete[] m_items; }

  void append(T value) { insert(m_used, value); }

  void insert(std::size_t pos, T value) {
    if (m_used == m_room) {
      reallocate(m_room * 2);
    }
    for (std::size_t i = m_used; i > pos; --i) {
      m_items[i] = m_items[i - 1];
    }
    m_items[pos] = value;
    ++m_used;
  }

  void erase(std::size_t pos) {
    for (std::size_t i = pos; i + 1 < m_used; ++i) {
      m_items[i] = m_items[i + 1];
    }
    --m_used;
    if (m_room > 2 && m_used <= m_room / 4) {
      reallocate(m_room / 2);
    }
  }

  T& at(std::size_t pos) {
    if (pos >= m_used) {
      throw std::out_of_range("no reading for that day");
    }
    return m_items[pos];
  }

  const T* begin() const { return m_items; }
  const T* end() const { return m_items + m_used; }
  std::size_t size() const { return m_used; }
  std::size_t capacity() const { return m_room; }

 private:
  void reallocate(std::size_t room) {
    T* old = m_items;
    m_items = new T[room];
    for (std::size_t i = 0; i < m_used; ++i) {
      m_items[i] = old[i];
    }
    m_room = room;
    delete[] old;
  }

  T* m_items;
  std::size_t m_used;
  std::size_t m_room;
};

void report(const char* label, const Series<double>& rain) {
  double total = 0;
  std::cout << label << " (" << rain.size() << "/" << rain.capacity() << ")";
  for (double mm : rain) {
    std::cout << " " << mm;
    total += mm;
  }
  std::cout << " total " << total << "\n";
}

int main() {
  Series<double> valley;
  for (int day = 1; day <= 4; ++day) {
    valley.append(day * 1.5);
  }
  report("valley", valley);
  Series<double> ridge(valley);
  ridge.insert(0, 0.25);
  ridge.at(2) = 9.75;
  report("ridge", ridge);

  valley = ridge;
  ridge.erase(0);
  ridge.erase(1);
  ridge.erase(ridge.size() - 1);
  report("ridge", ridge);
  valley.append(2);
  report("valley", valley);

  try {
    ridge.at(2) = 1;
  } catch (const std::out_of_range& e) {
    std::cout << "error: " << e.what() << "\n";
  }
}
