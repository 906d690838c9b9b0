def sigmoid(z, limit=15):
    return 1 / (1 + np.e ** -np.clip(z, -limit, limit))
