"""Stage 1: find the student's code and written answers, however the submission was damaged."""
