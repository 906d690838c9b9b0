class _Linear:
    w = property(lambda self: self.theta[:-1])
    b = property(lambda self: self.theta[-1])
    def probability(self, X):
        return np.array([sigmoid(float(r @ self.w + self.b)) for r in X])
    def predict(self, X, cut=0.5):
        return np.where(self.probability(X) > cut, 1, 0)
class Logistic(_Linear):
    def __init__(self, rate=0.1, steps=1000, verbose=True):
        self.lr, self.epochs, self.verbose = rate, steps, verbose
    def fit(self, X, y):
        self.theta = np.zeros(X.shape[1] + 1)
        for i in range(self.epochs):
            self.theta -= self.lr * np.append(*log_loss_gradient(X, y, self.w, self.b))
            if self.verbose and i % 250 == 0:
                print(i, log_loss(y, self.probability(X)))
        return self
