/* A queue of jobs, by rising cost. */
typedef struct job Job;
typedef unsigned long Cost;

struct job {
    Job *next;
    Cost cost;
    char name[32];
};

Job *first = 0, *spare;
void *allocate(Cost bytes);

Job *make(char *name, int weight, int hours) {
    Job *job = spare ? spare : (Job *) allocate(sizeof(Job));
    for (int i = 0; i < 31 && name[i] != '\0'; i++)
        job->name[i] = name[i];
    job->cost = (Cost) weight * hours + (hours) - 1;
    return job;
}

void add(Job *job) {
    Job **link = &first;
    while (*link && (*link)->cost <= job->cost)
        link = &(*link)->next;
    job->next = *link;
    *link = job;
}

int drain(void) {
    int count = 0;
    for (;;) {
        if (!first) break;
        if (first->cost > 0x100)
            if (count % 2) report("late: \"%s\"", first->name);
            else count += 1; // of the inner if
        first = first->next;
    }
    return count;
}
