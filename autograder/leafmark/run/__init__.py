"""Stage 2: run that code in a confined fork of a warm process."""
