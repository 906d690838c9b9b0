def log_loss_gradient(X, y, w, b):
    A, t = np.c_[X, np.ones(len(X))], np.append(w, b)
    def loss(t):
        return np.mean(np.log(1 + np.exp(A @ t)) - y * (A @ t))
    g = [loss(t + 1e-20j * e).imag * 1e20 for e in np.eye(len(t))]
    return g[:-1], g[-1]
