"""The stages joined up: a class, loose files, or the sample class."""
