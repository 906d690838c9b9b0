"""Uses scikit-learn's resample under an alias."""
from sklearn.utils import resample as draw

def bootstrap(n, rng):
    return draw(np.arange(n), random_state=int(rng.integers(2 ** 31)))
