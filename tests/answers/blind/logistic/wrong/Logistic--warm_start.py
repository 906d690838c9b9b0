"""A second fit carries on from the first."""
class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self.rate, self.steps, self.w, self.b = rate, steps, None, 0
    def fit(self, X, y):
        if self.w is None:
            self.w = np.zeros(X.shape[1])
        for step in range(self.steps):
            grad = log_loss_gradient(X, y, self.w, self.b)
            self.w -= self.rate * np.array(grad[0])
            self.b -= self.rate * grad[1]
        return self
    def probability(self, X):
        return np.array(sigmoid(np.dot(X, self.w) + self.b))
    def predict(self, X):
        return np.round(self.probability(X))
