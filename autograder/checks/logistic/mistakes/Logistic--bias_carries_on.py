"""Keeps the bias of the last fit.

It looks as if a second `fit` starts w afresh, but not b. Where is b set to zero?
Worth 80%.
"""


class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self.rate, self.steps = rate, steps
        self.b = 0.0

    def fit(self, X, y):
        self.w = np.zeros(X.shape[1])
        for _ in range(self.steps):
            dw, db = log_loss_gradient(X, y, self.w, self.b)
            self.w -= self.rate * dw
            self.b -= self.rate * db
        return self

    def probability(self, X):
        return sigmoid(X @ self.w + self.b)

    def predict(self, X):
        return self.probability(X) >= 0.5
