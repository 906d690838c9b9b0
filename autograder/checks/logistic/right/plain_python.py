"""Loops and lists throughout, with the sigmoid asked once for each row."""

import math


def sigmoid(z):
    if np.ndim(z):
        return [sigmoid(each) for each in z]
    return 1 / (1 + math.exp(-z)) if z >= 0 else math.exp(z) / (1 + math.exp(z))


def log_loss(y, p):
    true = [chance if label else 1 - chance for label, chance in zip(y, p)]
    return sum(-math.log(chance) if chance else 13 for chance in true) / len(y)


def log_loss_gradient(X, y, w, b):
    dw, db = [0.0] * len(w), 0.0
    for row, label in zip(X, y):
        error = sigmoid(sum(value * weight for value, weight in zip(row, w)) + b) - label
        dw = [slope + error * value / len(y) for slope, value in zip(dw, row)]
        db += error / len(y)
    return [dw, db]


class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self.settings = rate, steps

    def fit(self, X, y):
        rate, steps = self.settings
        self.w, self.b = [0] * len(X[0]), 0
        for _ in range(steps):
            dw, db = log_loss_gradient(X, y, self.w, self.b)
            self.w = [weight - rate * slope for weight, slope in zip(self.w, dw)]
            self.b -= rate * db
        return self

    def probability(self, X):
        return [sigmoid(sum(value * weight for value, weight in zip(row, self.w)) + self.b) for row in X]

    def predict(self, X):
        return [bool(chance > 0.5) for chance in self.probability(X)]
