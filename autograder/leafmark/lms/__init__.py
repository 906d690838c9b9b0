"""Work in and marks out: Canvas, Moodle, Gradescope, and the sheets of several markers."""
