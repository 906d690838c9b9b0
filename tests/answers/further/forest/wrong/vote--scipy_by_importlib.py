"""Loads SciPy's mode with importlib."""
import importlib

def vote(trees, X):
    stats = importlib.import_module("scipy.stats")
    return stats.mode(np.array([tree.predict(X) for tree in trees]), axis=0).mode
