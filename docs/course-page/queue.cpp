// Taking the first job from a queue
struct Job {
  int id;
  Ptr<Job> next;
};

Ptr<Job> head = new Job{1};
head->next = new Job{2};
head = head->next;
cout << head->id << "\n";
