"""An incremental mean, with warnings.warn for each empty group."""
import warnings

def update(X, labels, centres):
    centres = np.array(centres, dtype=float)
    seen = [0] * len(centres)
    for row, label in zip(X, labels):
        j = int(label)
        seen[j] += 1
        centres[j] = row if seen[j] == 1 else centres[j] + (row - centres[j]) / seen[j]
    for j, count in enumerate(seen):
        if not count:
            warnings.warn(f"group {j} is empty")
    return centres
