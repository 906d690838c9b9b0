def descend(gradient, start, rate, steps, every=10):
    here = start * 1.0
    trail = []
    for t in range(steps + 1):
        trail.append(here.tolist())
        slope = gradient(here)
        if t % every == 0:
            print("step", t, "slope", slope)
        here -= rate * slope
    return trail
