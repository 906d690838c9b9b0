from dataclasses import dataclass
@dataclass
class Logistic:
    rate: float = 0.1
    steps: int = 1000
    penalty: float = 0.0
    def fit(self, X, y):
        A = np.insert(X, 0, 1, axis=1)
        t = np.zeros(A.shape[1])
        for _ in range(self.steps):
            t += self.rate * ((y - sigmoid(A @ t)) @ A / len(A) - self.penalty * t)
        self.b, self.w = t[0], t[1:]
        return self
    def probability(self, X):
        return sigmoid(X @ self.w + self.b)
    def predict(self, X):
        return X @ self.w > -self.b
