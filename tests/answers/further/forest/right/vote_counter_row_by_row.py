"""Asks every tree about one row at a time, and counts with Counter."""
from collections import Counter

def vote(trees, X):
    return [Counter(t.predict(X[i:i + 1])[0] for t in trees).most_common(1)[0][0] for i in range(len(X))]
