#include "base/jobs.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

struct queue {
    atomic_size_t next;
    size_t tasks;
    job_function *job;
    void *context;
};

struct worker {
    struct queue *queue;
    size_t number;
    pthread_t thread;
};

size_t jobs_default(void)
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return 1;
    int count = CPU_COUNT(&allowed);
    return count > JOBS_MOST ? JOBS_MOST : (size_t)count;
}

static void *take_tasks(void *argument)
{
    const struct worker *worker = argument;
    struct queue *queue = worker->queue;
    for (size_t task = queue->next++; task < queue->tasks; task = queue->next++)
        queue->job(queue->context, task, worker->number);
    return NULL;
}

void jobs_run(size_t threads, size_t tasks, job_function *job, void *context)
{
    struct queue queue = {.tasks = tasks, .job = job, .context = context};
    struct worker workers[JOBS_MOST] = {{.queue = &queue}};
    size_t started = 1;
    for (; started < threads && started < tasks && started < JOBS_MOST; started++) {
        workers[started] = (struct worker){.queue = &queue, .number = started};
        if (pthread_create(&workers[started].thread, NULL, take_tasks, &workers[started]) != 0)
            break;
    }
    take_tasks(&workers[0]);
    for (size_t i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
}
