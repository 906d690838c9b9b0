from collections import namedtuple
Model = namedtuple("Model", "start rate stumps")
Stump = namedtuple("Stump", "feature threshold left right")
def boost(X, y, rounds, rate):
    model = Model(float(sum(y) / len(y)), rate, ())
    while len(model.stumps) < rounds:
        new = Stump(*fit_stump(X, y - boost_predict(model, X)))
        model = model._replace(stumps=model.stumps + (new,))
    return model
