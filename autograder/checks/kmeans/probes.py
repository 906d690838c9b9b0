"""More probes, on inputs that only the hidden checks have. The others are in the source folder."""

import numpy as np
from tables import creeping
from test_public import read, still_moving


def on_the_slow_chain(kmeans):
    for seed in range(8):
        labels, centres, rounds = read(kmeans(creeping(), 2, seed), creeping(), 2)
        if rounds > 102 or still_moving(creeping(), labels, centres):
            return int(np.digitize(rounds, [3, 99, 103]))
    return "settled"


PROBES = {"kmeans": [on_the_slow_chain]}
