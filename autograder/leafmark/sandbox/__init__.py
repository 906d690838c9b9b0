"""The warm process, its forks, and their confinement."""
