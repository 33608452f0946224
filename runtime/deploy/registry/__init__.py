"""The table `doomc$objects`, in which each load records what it has made."""
