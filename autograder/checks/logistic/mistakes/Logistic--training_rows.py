"""Answers for the training rows.

It looks as if `probability` does not use the rows that it is given. Which X does it read?
Worth 50%.
"""


class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self.rate, self.steps = rate, steps

    def fit(self, X, y):
        self.X = X
        self.w, self.b = np.zeros(X.shape[1]), 0.0
        for _ in range(self.steps):
            dw, db = log_loss_gradient(X, y, self.w, self.b)
            self.w -= self.rate * dw
            self.b -= self.rate * db
        return self

    def probability(self, X):
        return sigmoid(self.X @ self.w + self.b)

    def predict(self, X):
        return self.probability(X) >= 0.5
