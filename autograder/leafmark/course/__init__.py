"""The course on disk: its folders, settings and assignments."""
