import math
def log_loss_gradient(X, y, w, b):
    dw, db = [0.0] * len(w), 0.0
    for row, label in zip(X, y):
        s = 1 if label else -1
        pull = -s / (1 + math.exp(s * (b + sum(a * c for a, c in zip(row, w))))) / len(y)
        dw = [g + pull * a for g, a in zip(dw, row)]
        db += pull
    return [tuple(dw), db]
