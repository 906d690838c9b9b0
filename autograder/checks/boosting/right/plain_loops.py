"""Plain Python and lists, with each threshold on the lower value and the last of equal stumps or counts."""


def stump_predict(stump, X):
    return [stump[2] if row[stump[0]] <= stump[1] else stump[3] for row in X]


def fit_stump(X, y):
    y = [float(value) for value in y]
    best, lowest = [0, float("inf"), sum(y) / len(y), 0], float("inf")
    for feature in range(len(X[0])):
        for threshold in sorted({row[feature] for row in X})[:-1]:
            low = [value for row, value in zip(X, y) if row[feature] <= threshold]
            high = [value for row, value in zip(X, y) if row[feature] > threshold]
            means = sum(low) / len(low), sum(high) / len(high)
            error = sum((value - mean) ** 2 for side, mean in zip((low, high), means) for value in side)
            if error <= lowest:
                best, lowest = [feature, threshold, *means], error
    return best


def boost_predict(model, X):
    return [model[0] + model[1] * sum(stump_predict(stump, [row])[0] for stump in model[2]) for row in X]


def boost(X, y, rounds, rate):
    model = [float(sum(y) / len(y)), rate, []]
    for _ in range(rounds):
        model[2].append(fit_stump(X, y - np.array(boost_predict(model, X))))
    return model


def best_rounds(model, X, y):
    def error(count):
        return sum((a - b) ** 2 for a, b in zip(y, boost_predict((model[0], model[1], model[2][:count]), X)))

    return min(reversed(range(len(model[2]) + 1)), key=error)
