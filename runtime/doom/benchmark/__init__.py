"""The workloads that `doomc bench` times."""
