"""Shares the settings between models.

It looks as if making one model changes another's rate. Do the settings belong to `self`, or to the class?
Worth 75%.
"""


class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        Logistic.rate, Logistic.steps = rate, steps

    def fit(self, X, y):
        self.w, self.b = np.zeros(X.shape[1]), 0.0
        for _ in range(self.steps):
            dw, db = log_loss_gradient(X, y, self.w, self.b)
            self.w -= self.rate * dw
            self.b -= self.rate * db
        return self

    def probability(self, X):
        return sigmoid(X @ self.w + self.b)

    def predict(self, X):
        return self.probability(X) >= 0.5
