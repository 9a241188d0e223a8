template <class T> void Queue<T>::add(T value) { last = value; }
