"""Never moves the bias.

It looks as if b is still 0 after fitting. What is db for?
Worth 55%.
"""


class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self.rate, self.steps = rate, steps

    def fit(self, X, y):
        self.w, self.b = np.zeros(X.shape[1]), 0.0
        for _ in range(self.steps):
            dw, _ = log_loss_gradient(X, y, self.w, self.b)
            self.w -= self.rate * dw
        return self

    def probability(self, X):
        return sigmoid(X @ self.w + self.b)

    def predict(self, X):
        return self.probability(X) >= 0.5
