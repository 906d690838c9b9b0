"""Learns nothing and always predicts the commonest class."""
class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self.rate = rate
        self.steps = steps
    def fit(self, X, y):
        self.w = np.zeros(len(X[0]))
        self.b = 0
        self.share = y.mean()
        return self
    def probability(self, X):
        return np.full(len(X), self.share)
    def predict(self, X):
        return np.round(self.probability(X))
