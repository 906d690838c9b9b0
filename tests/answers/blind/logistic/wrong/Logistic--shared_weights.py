"""A classmethod stores the weights on the class, so models share them."""
class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self.rate, self.steps = rate, steps
    @classmethod
    def _keep(cls, w, b):
        cls.w, cls.b = w, b
    def fit(self, X, y):
        self._keep(np.zeros(X.shape[1]), 0)
        for _ in range(self.steps):
            dw, db = log_loss_gradient(X, y, self.w, self.b)
            self._keep(self.w - self.rate * np.array(dw), self.b - self.rate * db)
        return self
    def probability(self, X):
        return np.array(sigmoid(np.dot(X, self.w) + self.b))
    def predict(self, X):
        return np.round(self.probability(X))
