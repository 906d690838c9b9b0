"""Learns from hard predictions instead of probabilities."""
class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self.rate = rate
        self.steps = steps
    def fit(self, X, y):
        self.w = np.zeros(len(X[0]))
        self.b = 0
        for _ in range(self.steps):
            wrong = self.predict(X) - y
            self.w = self.w - self.rate * X.T.dot(wrong) / y.size
            self.b = self.b - self.rate * wrong.sum() / y.size
        return self
    def probability(self, X):
        return np.array(sigmoid(np.dot(X, self.w) + self.b))
    def predict(self, X):
        return np.round(self.probability(X))
