template <class T> void Stack<T>::push(T value) { top = value; }
