"""Learns from the predicted classes.

It looks as if each error is 0, 1 or -1. Does the gradient use the class or the probability?
Worth 45%.
"""


class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self.rate, self.steps = rate, steps

    def fit(self, X, y):
        self.w, self.b = np.zeros(X.shape[1]), 0.0
        for _ in range(self.steps):
            errors = self.predict(X) - y
            dw, db = errors @ X / len(y), errors.mean()
            self.w -= self.rate * dw
            self.b -= self.rate * db
        return self

    def probability(self, X):
        return sigmoid(X @ self.w + self.b)

    def predict(self, X):
        return self.probability(X) >= 0.5
