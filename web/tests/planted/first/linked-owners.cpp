#include <iostream>
#include <string>
#include <vector>

// The owners of one object form a ring, so no counter is needed.
template <class T>
class Handle {
 public:
  explicit Handle(T* raw = nullptr) : raw_(raw) { standAlone(); }
  Handle(const Handle& peer) { enter(peer); }
  ~Handle() { quit(); }
  Handle& operator=(const Handle& peer);
  T& operator*() const { return *raw_; }
  int owners() const;

 private:
  void standAlone();
  void enter(const Handle& peer);
  void quit();

  T* raw_;
  mutable const Handle* west_;
  mutable const Handle* east_;
};

template <class T>
void Handle<T>::standAlone() {
  west_ = this;
  east_ = this;
}

template <class T>
void Handle<T>::enter(const Handle& peer) {
  raw_ = peer.raw_;
  west_ = &peer;
  east_ = peer.east_;
  east_->west_ = this;
  peer.east_ = this;
}

template <class T>
void Handle<T>::quit() {
  if (east_ == this) {
    delete raw_;
    return;
  }
  west_->east_ = east_;
  east_->west_ = west_;
}

template <class T>
Handle<T>& Handle<T>::operator=(const Handle& peer) {
  if (&peer == this) return *this;
  quit();
  enter(peer);
  return *this;
}

template <class T>
int Handle<T>::owners() const {
  int total = 1;
  for (const Handle* h = east_; h != this; h = h->east_) {
    ++total;
  }
  return total;
}

struct Texture {
  std::string file;
  ~Texture() { std::cout << "unloading " << file << "\n"; }
};

Handle<Texture> load(const std::string& file) {
  Handle<Texture> texture(new Texture);
  (*texture).file = file;
  return texture;
}

void draw(const std::vector<Handle<Texture>>& scene) {
  for (size_t i = 0; i < scene.size(); ++i) {
    std::cout << (*scene[i]).file << " " << scene[i].owners() << "\n";
  }
}

int main() {
  Handle<Texture> grass = load("grass");
  std::vector<Handle<Texture>> scene;
  scene.push_back(grass);
  scene.push_back(load("rock"));
  scene.push_back(grass);
  scene[1] = scene[1];
  draw(scene);
  scene[0] = load("sand");
  scene[1] = grass;
  grass = Handle<Texture>();
  draw(scene);
  scene.pop_back();
  draw(scene);
}
