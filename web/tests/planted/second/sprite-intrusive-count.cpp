#include <cstdio>

class Asset {
 public:
  Asset() : refs(0) { loaded++; }
  virtual ~Asset() { loaded--; }
  virtual int pixels() const = 0;
  void grab() { ++refs; }
  void drop() {
    --refs;
    if (refs == 0) {
      delete this;
    }
  }
  int refCount() const { return refs; }
  static int loaded;

 private:
  int refs;
};

int Asset::loaded = 0;

class AssetRef {
 public:
  AssetRef(Asset* a = nullptr) : asset(a) {
    if (asset) asset->grab();
  }
  AssetRef(const AssetRef& o) : asset(o.asset) {
    if (asset) asset->grab();
  }
  ~AssetRef() {
    if (asset) asset->drop();
  }
  AssetRef& operator=(const AssetRef& o) {
    Asset* previous = asset;
    asset = o.asset;
    if (asset) asset->grab();
    if (previous) previous->drop();
    return *this;
  }
  void clear() {
    if (asset) asset->drop();
    asset = nullptr;
  }
  Asset* operator->() const { return asset; }
  Asset* get() const { return asset; }

 private:
  Asset* asset;
};

class Sprite : public Asset {
 public:
  Sprite(const char* name, int side) : name(name), area(side * side) {
    dots = new int[area];
    for (int i = 0; i < area; i++) dots[i] = i % 2;
  }
  ~Sprite() {
    printf("unload %s\n", name);
    delete[] dots;
  }
  int pixels() const override {
    int lit = 0;
    for (int i = 0; i < area; i++) lit += dots[i];
    return lit;
  }

 private:
  const char* name;
  int area;
  int* dots;
};

class Overlay : public Asset {
 public:
  Overlay(const AssetRef& under, const AssetRef& over) : bottom(under), top(over) {}
  int pixels() const override { return bottom->pixels() + top->pixels(); }

 private:
  AssetRef bottom;
  AssetRef top;
};

void draw(const char* what, AssetRef ref) {
  if (!ref.get()) {
    printf("%s: nothing\n", what);
    return;
  }
  printf("%s: %d pixels, %d refs, %d loaded\n", what, ref->pixels(), ref->refCount(), Asset::loaded);
}

AssetRef withHat(const AssetRef& body) {
  AssetRef hat(new Sprite("hat", 2));
  AssetRef dressed(new Overlay(body, hat));
  return dressed;
}

int main() {
  AssetRef slime(new Sprite("slime", 3));
  AssetRef boss = withHat(slime);
  draw("slime", slime);
  draw("boss", boss);
  {
    AssetRef minion(slime.get());
    AssetRef shadow(boss);
    draw("minion", minion);
    minion = shadow;
    draw("minion", minion);
  }
  slime.clear();
  draw("slime", slime);
  draw("boss", boss);
  AssetRef& current = boss;
  boss = current;
  slime = boss;
  boss = AssetRef(new Sprite("dragon", 4));
  slime = boss;
  draw("boss", boss);
  boss.clear();
  draw("slime", slime);
  return 0;
}
