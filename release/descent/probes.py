"""Small experiments that tell one mistake from another, so that the self-check can ask you the right question.

They carry no marks. No result here depends on a choice that the rules leave free.
"""

import numpy as np
from numpy import array
from test_public import SLOPE_TOLERANCE, by_hand, cubic, far_out, squares, steep, waves


def flat(p):
    return 1.3 * p[0] - 2.1 * p[1] + 0.7 * p[2] + 5


def rough(slopes):
    """So roughly that the size of the step does not show. A slope that is far off is known only by its kind."""
    slopes = np.asarray(slopes, dtype=float)
    if np.isfinite(slopes).all() and np.abs(slopes).max() > 500:
        return "huge"
    return "tiny" if 0 < np.abs(slopes).max() < 0.01 else np.round(slopes + 0.003, 1)


def slopes_of(f, point):
    return lambda numerical_gradient: rough(numerical_gradient(f, array(point)))


def is_accurate(f, point, slopes):
    return lambda numerical_gradient: np.allclose(numerical_gradient(f, array(point)), slopes, 0, SLOPE_TOLERANCE)


PROBES = {
    "numerical_gradient": [
        slopes_of(flat, [1.0, 2.0, -3.0]),
        slopes_of(flat, [0.0, 0.0, 0.0]),
        slopes_of(flat, [1, 2, 3]),
        slopes_of(by_hand, [1.0, 2.0]),
        slopes_of(by_hand, [-1.4, 0.2]),
        slopes_of(by_hand, [0.4, -1.0]),
        slopes_of(squares, [1.6, -4.0]),
        is_accurate(waves, [1.0, 2.0], [0.5403, -0.8323]),
        is_accurate(steep, [0.5], [49]),
        is_accurate(cubic, [0.2], [1.8]),
        is_accurate(far_out, [80.7, -89.6], [90, -70]),
    ]
}
