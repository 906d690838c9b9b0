"""Learns from the scores.

It looks as if `fit` takes the label straight from the score. What turns a score into a probability?
Worth 50%.
"""


class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self.rate, self.steps = rate, steps

    def fit(self, X, y):
        self.w, self.b = np.zeros(X.shape[1]), 0.0
        for _ in range(self.steps):
            errors = X @ self.w + self.b - y
            dw, db = errors @ X / len(y), errors.mean()
            self.w -= self.rate * dw
            self.b -= self.rate * db
        return self

    def probability(self, X):
        return sigmoid(X @ self.w + self.b)

    def predict(self, X):
        return self.probability(X) >= 0.5
