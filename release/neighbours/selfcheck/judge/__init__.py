"""Running checks, and wording a failure."""
