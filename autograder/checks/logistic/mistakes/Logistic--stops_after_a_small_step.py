"""Stops early.

It looks as if the loop ends once little changes. How many steps do the rules ask for?
Worth 80%.
"""


class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self.rate, self.steps = rate, steps

    def fit(self, X, y):
        self.w, self.b = np.zeros(X.shape[1]), 0.0
        for _ in range(self.steps):
            dw, db = log_loss_gradient(X, y, self.w, self.b)
            self.w -= self.rate * dw
            self.b -= self.rate * db
            if max(np.abs(dw).max(), abs(db)) < 1e-4:
                break
        return self

    def probability(self, X):
        return sigmoid(X @ self.w + self.b)

    def predict(self, X):
        return self.probability(X) >= 0.5
