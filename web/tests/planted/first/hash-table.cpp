#include <iostream>
#include <string>

class WordCount {
 public:
  WordCount();
  ~WordCount();
  void add(const std::string& word);
  int lookup(const std::string& word) const;
  bool erase(const std::string& word);

 private:
  struct Entry {
    std::string word;
    int times;
    Entry* chain;
  };

  int slotOf(const std::string& word) const;
  void rehash();

  Entry** buckets_;
  int numBuckets_;
  int numEntries_;
};

WordCount::WordCount() : numBuckets_(2), numEntries_(0) { buckets_ = new Entry*[numBuckets_](); }

WordCount::~WordCount() {
  for (int b = 0; b < numBuckets_; ++b) {
    Entry* e = buckets_[b];
    while (e) {
      Entry* trash = e;
      e = e->chain;
      delete trash;
    }
  }
  delete[] buckets_;
}

int WordCount::slotOf(const std::string& word) const { return (word[0] + word.size()) % numBuckets_; }

void WordCount::rehash() {
  Entry** oldBuckets = buckets_;
  int oldCount = numBuckets_;
  numBuckets_ = oldCount * 2 + 1;
  buckets_ = new Entry*[numBuckets_];
  for (int b = 0; b < numBuckets_; ++b) {
    buckets_[b] = nullptr;
  }
  for (int b = 0; b < oldCount; ++b) {
    while (oldBuckets[b]) {
      Entry* moving = oldBuckets[b];
      int slot = slotOf(moving->word);
      oldBuckets[b] = moving->chain;
      moving->chain = buckets_[slot];
      buckets_[slot] = moving;
    }
  }
  delete[] oldBuckets;
}

void WordCount::add(const std::string& word) {
  if (numEntries_ >= numBuckets_ * 2) rehash();
  int slot = slotOf(word);
  for (Entry* e = buckets_[slot]; e; e = e->chain) {
    if (e->word == word) {
      ++e->times;
      return;
    }
  }
  Entry* added = new Entry;
  added->word = word;
  added->times = 1;
  added->chain = buckets_[slot];
  buckets_[slot] = added;
  ++numEntries_;
}

int WordCount::lookup(const std::string& word) const {
  const Entry* e = buckets_[slotOf(word)];
  while (e && e->word != word) {
    e = e->chain;
  }
  return e ? e->times : 0;
}

bool WordCount::erase(const std::string& word) {
  int slot = slotOf(word);
  Entry* trailer = nullptr;
  Entry* e = buckets_[slot];
  while (e && e->word != word) {
    trailer = e;
    e = e->chain;
  }
  if (!e) return false;
  if (trailer) {
    trailer->chain = e->chain;
  } else {
    buckets_[slot] = e->chain;
  }
  delete e;
  --numEntries_;
  return true;
}

int main() {
  WordCount counts;
  const char* words[] = {"the", "cat", "and", "the", "hat", "met", "a", "rat", "and"};
  for (const char* word : words) counts.add(word);
  std::cout << counts.erase("hat") << counts.erase("rat") << counts.erase("dog") << "\n";
  for (const char* word : words) std::cout << word << "=" << counts.lookup(word) << "\n";
}
