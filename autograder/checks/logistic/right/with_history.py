"""A dataclass that records its loss, with a function that gives arrays of no dimension."""

from dataclasses import dataclass, field


def sigmoid(z):
    small = np.exp(-np.abs(z))
    return np.where(np.asarray(z) >= 0, 1 / (1 + small), small / (1 + small))


@dataclass
class Logistic:
    rate: float = 0.1
    steps: int = 1000
    history: list = field(default_factory=list)

    def fit(self, X, y):
        self.w, self.b, self.history = np.zeros(X.shape[1]), 0, []
        while len(self.history) < self.steps:
            self.history.append(log_loss(y, self.probability(X)))
            dw, db = log_loss_gradient(X, y, self.w, self.b)
            self.w -= self.rate * dw
            self.b -= self.rate * db
        return self

    def probability(self, X):
        return sigmoid(X @ self.w + self.b)

    def predict(self, X):
        return X @ self.w + self.b >= 0
