from copy import deepcopy

import numpy as np
import pytest
from selfcheck import Failure, close, numbers, require, show
from test_public import indices, many_samples


@pytest.mark.main
def test_sample(bootstrap, rng):
    """It draws n indices from 0 to n − 1, at random and with replacement."""
    n = int(rng.integers(200, 250))
    # Floats, or an index just out of range, break a rule that other checks have.
    _, first, second = (numbers(bootstrap(size, rng), (size,), f"{size} row indices") for size in (5, n, n))
    assert not close(first, second), f"expected a new sample from a second call, got {show(second, 60)} again"
    # The share of rows drawn is 0.633 ± 0.022 and the mean index (0.5 ± 0.02)·n. Both bounds are 6 deviations: 2e-9.
    require(0.5 < len(set(second)) / n < 0.77, f"about {round(0.633 * n)} different rows", len(set(second)))
    require(0.37 < second.mean() / n < 0.63, f"a mean index near {n / 2}", second.mean())


def is_uniform(samples):
    """Of 150 samples of 20 rows."""
    counts = np.bincount(np.concatenate([indices(sample, 20) for sample in samples]), minlength=20)
    # A row's count is 150 ± 12; by the binomial tails, one of twenty leaves 80..230 with a chance of 6e-9.
    require(counts.min() >= 80 and counts.max() <= 230, "each row about 150 times in 150 calls", counts)
    # The two ends together count 300 ± 16, and under 215 with a chance of 3e-8. Rounded floats give them 158 ± 12.
    require(counts[0] + counts[-1] >= 215, "each row about 150 times in 150 calls", counts)


def test_uniform(bootstrap, rng):
    """Every row is equally likely, the first and the last too."""
    try:
        is_uniform(bootstrap.through(many_samples, bootstrap, 20, deepcopy(rng))(20, deepcopy(rng)))
    except Failure:  # Draw the same samples one by one. That is slower, but shows which call is at fault.
        is_uniform(bootstrap(20, rng) for _ in range(150))


def test_independent_draws(bootstrap, rng):
    """Each draw is independent, so a small sample may repeat one row throughout, or none."""
    seen = set()
    for _ in range(80):  # The rarest outcome has a chance of 1/4, and (3/4)^80 = 1e-10.
        seen.add(tuple(sorted(indices(bootstrap(2, rng), 2).tolist())))
        if len(seen) == 3:
            return
    require(False, "each of (0, 0), (0, 1) and (1, 1) to turn up in 80 calls", sorted(seen))


def test_sizes(bootstrap, rng):
    """It works for any n from 1 up."""
    indices(bootstrap(1, rng), 1)
    largest = indices(bootstrap(2000, rng), 2000).max()
    require(largest >= 1950, "a largest index near 1999", largest)  # (1950/2000)^2000 = 1e-22.


def test_generator(bootstrap, rng):
    """Its random numbers come from the generator that it is given."""
    twin = deepcopy(rng)
    first, again = bootstrap(20, rng), bootstrap(20, twin)
    require(close(again, first), f"{show(first)} again, from a generator in the same state", again)
