"""Gives the probabilities of both classes.

It looks as if `probability` has two columns, as in scikit-learn. How many numbers should each row get?
Worth 70%.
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
        return self

    def probability(self, X):
        p = sigmoid(X @ self.w + self.b)
        return np.column_stack([1 - p, p])

    def predict(self, X):
        return self.probability(X)[:, 1] >= 0.5
