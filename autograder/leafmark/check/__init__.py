"""Stage 3: judge it with pytest in a trusted process, and make a Result."""
