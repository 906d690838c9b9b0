"""log n less the mean log count, from itertools.groupby, and int 0 on a pure node."""
import math
from itertools import groupby

def entropy(y, base=2):
    counts = [len(list(run)) for _, run in groupby(sorted(y))]
    if len(counts) == 1:
        return 0
    return math.log(len(y), base) - math.fsum(c * math.log(c, base) for c in counts) / len(y)
