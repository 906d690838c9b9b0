"""From a program to a Result: points, stand-ins, diagnosis, review, and the audit."""
