"""A queue of jobs that several workers share."""

from doomc.dsl import Row, lock, routine, table, try_lock


@table
class Job(Row):
    tries: int = 0


@routine
def take() -> Job | None:
    for job in Job.where(tries=0):
        if try_lock(job):
            job.tries += 1
            return job
    return None


@routine
def hold(job: Job) -> None:
    lock(job)
