"""predict cuts the raw score at 0.5."""
class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self.rate = rate
        self.steps = steps
    def fit(self, X, y):
        self.w = np.zeros(len(X[0]))
        self.b = 0
        for step in range(self.steps):
            grad = log_loss_gradient(X, y, self.w, self.b)
            self.w -= self.rate * np.array(grad[0])
            self.b -= self.rate * grad[1]
        return self
    def probability(self, X):
        return np.array(sigmoid(np.dot(X, self.w) + self.b))
    def predict(self, X):
        return [1 if np.dot(r, self.w) + self.b > 0.5 else 0 for r in X]
