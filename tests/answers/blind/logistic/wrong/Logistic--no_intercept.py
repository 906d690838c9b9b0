"""Never learns b."""
class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self.rate = rate
        self.steps = steps
    def fit(self, X, y):
        self.w = np.zeros(len(X[0]))
        self.b = 0
        for _ in range(self.steps):
            self.w += self.rate * (y - self.probability(X)) @ X / len(X)
        return self
    def probability(self, X):
        return np.array(sigmoid(np.dot(X, self.w) + self.b))
    def predict(self, X):
        return np.round(self.probability(X))
