"""full_like truncates the first prediction for integer y."""
def boost(X, y, rounds, rate):
    F, learners = np.full_like(y, np.mean(y)), []
    for _ in range(rounds):
        h = fit_stump(X, y - F)
        F = F + rate * np.array(stump_predict(h, X))
        learners.append(h)
    return np.mean(y), rate, learners
