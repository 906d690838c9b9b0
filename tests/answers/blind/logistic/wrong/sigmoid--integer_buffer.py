"""zeros_like truncates the result for integer z."""
def sigmoid(z):
    z = np.asarray(z)
    out, pos = np.zeros_like(z), z >= 0
    out[pos] = 1 / (1 + np.exp(-z[pos]))
    out[~pos] = np.exp(z[~pos]) / (1 + np.exp(z[~pos]))
    return out
