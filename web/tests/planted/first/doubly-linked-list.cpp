#include <iostream>
#include <string>
using namespace std;

struct Song {
  string title;
  Song* prev = nullptr;
  Song* next = nullptr;
  Song(const string& t) : title(t) {}
};

class Playlist {
  Song* first = nullptr;
  Song* last = nullptr;

  Song* find(const string& title) const {
    Song* song = first;
    while (song != nullptr && song->title != title) {
      song = song->next;
    }
    return song;
  }

  void unlink(Song* song) {
    if (song->prev != nullptr) {
      song->prev->next = song->next;
    } else {
      first = song->next;
    }
    if (song->next != nullptr) {
      song->next->prev = song->prev;
    } else {
      last = song->prev;
    }
  }

 public:
  ~Playlist() {
    Song* song = first;
    while (song != nullptr) {
      Song* following = song->next;
      delete song;
      song = following;
    }
  }

  void add(const string& title) {
    Song* song = new Song(title);
    song->prev = last;
    if (last != nullptr) last->next = song;
    if (first == nullptr) first = song;
    last = song;
  }

  void insertAfter(const string& where, const string& title) {
    Song* before = find(where);
    if (before == nullptr) return;
    Song* song = new Song(title);
    song->prev = before;
    song->next = before->next;
    if (before->next != nullptr) {
      before->next->prev = song;
    } else {
      last = song;
    }
    before->next = song;
  }

  void remove(const string& title) {
    Song* song = find(title);
    if (song == nullptr) return;
    unlink(song);
    delete song;
  }

  void moveToFront(const string& title) {
    Song* song = find(title);
    if (song == nullptr || song == first) return;
    unlink(song);
    song->prev = nullptr;
    song->next = first;
    first->prev = song;
    first = song;
  }

  void print() const {
    for (Song* song = first; song != nullptr; song = song->next) {
      cout << song->title << " ";
    }
    cout << "| ";
    for (Song* song = last; song != nullptr; song = song->prev) {
      cout << song->title << " ";
    }
    cout << endl;
  }
};

int main() {
  Playlist list;
  list.add("Dawn");
  list.add("Noon");
  list.add("Dusk");
  list.insertAfter("Dawn", "Morning");
  list.insertAfter("Dusk", "Night");
  list.insertAfter("Never", "Lost");
  list.remove("Noon");
  list.print();
  list.moveToFront("Dusk");
  list.moveToFront("Dusk");
  list.moveToFront("Never");
  list.remove("Dawn");
  list.remove("Night");
  list.remove("Dusk");
  list.remove("Never");
  list.add("Encore");
  list.print();
}
