"""Steps after each row.

It looks as if the weights move once for every row. How many rows does one step's gradient use?
Worth 45%.
"""


class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self.rate, self.steps = rate, steps

    def fit(self, X, y):
        self.w, self.b = np.zeros(X.shape[1]), 0.0
        for _ in range(self.steps):
            for row in range(len(X)):
                dw, db = log_loss_gradient(X[[row]], y[[row]], self.w, self.b)
                self.w -= self.rate * dw
                self.b -= self.rate * db
        return self

    def probability(self, X):
        return sigmoid(X @ self.w + self.b)

    def predict(self, X):
        return self.probability(X) >= 0.5
