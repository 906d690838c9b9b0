from math import log
def log_loss(y, p):
    losses = []
    for label, prob in zip(y, p):
        belief = prob if label else 1 - prob
        losses.append(-log(belief) if belief > 0 else 13.0)
    print("worst row:", max(losses))
    return sum(losses) / len(losses)
