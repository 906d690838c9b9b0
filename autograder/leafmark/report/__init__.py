"""Stage 4: store a Result, and draw every output from it and the gradebook."""
