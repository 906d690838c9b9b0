"""Finding the work in what was handed in, however it was damaged; attempts, and when each came."""
