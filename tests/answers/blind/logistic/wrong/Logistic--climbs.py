"""Subtracts the gradient of the likelihood, so the loss rises."""
class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self.rate = rate
        self.steps = steps
    def fit(self, X, y):
        self.w = np.zeros(len(X[0]))
        self.b = 0
        for _ in range(self.steps):
            error = y - self.probability(X)
            self.w -= self.rate * np.mean(X.T * error, axis=1)
            self.b -= self.rate * np.mean(error)
        return self
    def probability(self, X):
        return np.array(sigmoid(np.dot(X, self.w) + self.b))
    def predict(self, X):
        return np.round(self.probability(X))
