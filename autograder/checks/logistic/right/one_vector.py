"""Keeps w and b in one vector behind properties, calls no earlier function, and gives floats as labels."""


class Logistic:
    def __init__(self, rate=0.1, steps=1000, verbose=False):
        self.eta, self.count, self.verbose = rate, steps, verbose

    @property
    def w(self):
        return self.theta[1:]

    @property
    def b(self):
        return self.theta[0]

    def fit(self, X, y):
        rows = np.column_stack([np.ones(len(X)), X])
        self.theta = np.zeros(rows.shape[1])
        for _ in range(self.count):
            self.theta += self.eta * (y - self.probability(X)) @ rows / len(y)
        print("fitted")
        return self

    def probability(self, X):
        return 0.5 + np.tanh((X @ self.w + self.b) / 2) / 2

    def predict(self, X):
        return np.round(self.probability(X))
