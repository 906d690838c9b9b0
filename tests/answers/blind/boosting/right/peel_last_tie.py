def best_rounds(model, X, y):
    stumps, table = list(model[2]), {}
    while True:
        guess = boost_predict((model[0], model[1], stumps), X)
        table[len(stumps)] = sum((g - t) ** 2 for g, t in zip(guess, y))
        if not stumps:
            return min(table, key=table.get)
        stumps.pop()
