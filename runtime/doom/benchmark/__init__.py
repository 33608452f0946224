"""The workloads that `doomc bench` and `doomc profile` time."""
