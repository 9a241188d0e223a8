#include <iostream>
#include <memory>
#include <string>
#include <utility>
#include <vector>

class Listener {
 public:
  virtual ~Listener() = default;
  virtual void onReading(int degrees) = 0;
};

class Thermometer {
 public:
  void subscribe(const std::shared_ptr<Listener>& listener) { listeners_.push_back(listener); }

  void unsubscribe(const std::shared_ptr<Listener>& listener) {
    for (auto it = listeners_.begin(); it != listeners_.end(); ++it) {
      if (it->lock() == listener) {
        listeners_.erase(it);
        return;
      }
    }
  }

  void publish(int degrees) {
    std::cout << "reading " << degrees << std::endl;
    auto it = listeners_.begin();
    while (it != listeners_.end()) {
      std::shared_ptr<Listener> alive = it->lock();
      if (alive) {
        alive->onReading(degrees);
        ++it;
      } else {
        it = listeners_.erase(it);
      }
    }
    std::cout << "  told " << listeners_.size() << std::endl;
  }

 private:
  std::vector<std::weak_ptr<Listener>> listeners_;
};

class Fan : public Listener {
 public:
  Fan(std::string place, int limit) : place_(std::move(place)), limit_(limit) {}
  ~Fan() override { std::cout << place_ << " fan removed" << std::endl; }
  void onReading(int degrees) override {
    std::cout << "  " << place_ << " fan " << (degrees > limit_ ? "on" : "off") << std::endl;
  }

 private:
  std::string place_;
  int limit_;
};

class Logbook : public Listener, public std::enable_shared_from_this<Logbook> {
 public:
  void watch(std::shared_ptr<Thermometer> source) {
    source_ = source;
    source_->subscribe(shared_from_this());
  }

  void stop() {
    source_->unsubscribe(shared_from_this());
    source_.reset();
  }

  void onReading(int degrees) override {
    auto entry = std::make_unique<Entry>();
    entry->degrees = degrees;
    entry->older = std::move(newest_);
    newest_ = std::move(entry);
  }

  void print() const {
    std::cout << "log:";
    for (const Entry* e = newest_.get(); e != nullptr; e = e->older.get()) {
      std::cout << " " << e->degrees;
    }
    std::cout << std::endl;
  }

 private:
  struct Entry {
    int degrees;
    std::unique_ptr<Entry> older;
  };
  std::unique_ptr<Entry> newest_;
  std::shared_ptr<Thermometer> source_;
};

int main() {
  auto sensor = std::make_shared<Thermometer>();
  auto roof = std::make_shared<Fan>("roof", 24);
  auto door = std::make_shared<Fan>("door", 28);
  auto book = std::make_shared<Logbook>();
  sensor->subscribe(roof);
  sensor->subscribe(door);
  book->watch(sensor);
  {
    std::shared_ptr<Listener> spare(new Fan("spare", 20));
    sensor->subscribe(spare);
    sensor->publish(22);
  }
  sensor->publish(26);

  door.reset();
  sensor->publish(31);
  sensor->unsubscribe(roof);
  sensor->publish(27);
  book->print();

  book->stop();
  sensor->subscribe(roof);
  sensor->publish(19);
  book->print();
  std::cout << "sensor owners: " << sensor.use_count() << std::endl;
  return 0;
}
