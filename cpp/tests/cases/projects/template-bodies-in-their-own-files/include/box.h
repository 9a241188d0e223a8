#pragma once
template <class T>
class Box {
  T value;

 public:
  static int made;
  explicit Box(T value);
  ~Box();
  T get() const;
};
template <class T>
T twice(T value);
template <class T>
const char* name();
