import math
class Logistic:
    def __init__(self, rate=0.1, steps=1000):
        self._settings = {"lr": rate, "n": steps}
    def probability(self, X):
        return [1 / (1 + math.exp(-self.b - sum(a * c for a, c in zip(r, self.w)))) for r in X.tolist()]
    def fit(self, X, y):
        self.w, self.b = [0] * len(X[0]), 0
        size = self._settings["lr"] / len(y)
        for _ in range(self._settings["n"]):
            e = [p - t for p, t in zip(self.probability(X), y.tolist())]
            self.w = [v - size * sum(a * c for a, c in zip(e, col)) for v, col in zip(self.w, X.T.tolist())]
            self.b -= size * sum(e)
        return self
    def predict(self, X):
        return tuple(float(round(p)) for p in self.probability(X))
