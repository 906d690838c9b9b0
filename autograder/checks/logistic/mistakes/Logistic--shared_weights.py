"""Shares the weights between models.

It looks as if fitting one model changes another. Do w and b belong to `self`, or to the class?
Worth 75%.
"""


class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self.rate, self.steps = rate, steps

    def fit(self, X, y):
        Logistic.w, Logistic.b = np.zeros(X.shape[1]), 0.0
        for _ in range(self.steps):
            dw, db = log_loss_gradient(X, y, Logistic.w, Logistic.b)
            Logistic.w -= self.rate * dw
            Logistic.b -= self.rate * db
        return self

    def probability(self, X):
        return sigmoid(X @ Logistic.w + Logistic.b)

    def predict(self, X):
        return self.probability(X) >= 0.5
