"""A notebook as a program: its statements, what they depend on, and the ways to run them."""
