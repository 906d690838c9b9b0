"""Steps by the sum over the rows.

It looks as if the steps grow with the number of rows. Is the gradient a sum or a mean?
Worth 60%.
"""


class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self.rate, self.steps = rate, steps

    def fit(self, X, y):
        self.w, self.b = np.zeros(X.shape[1]), 0.0
        for _ in range(self.steps):
            dw, db = log_loss_gradient(X, y, self.w, self.b)
            self.w -= self.rate * len(y) * dw
            self.b -= self.rate * len(y) * db
        return self

    def probability(self, X):
        return sigmoid(X @ self.w + self.b)

    def predict(self, X):
        return self.probability(X) >= 0.5
