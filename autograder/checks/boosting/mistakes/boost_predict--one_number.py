"""Returns one number when there are no stumps.

It looks as if the start only becomes an array once a stump is added. How many predictions should there be?
Worth 80%.
"""


def boost_predict(model, X):
    start, rate, stumps = model
    total = start
    for stump in stumps:
        total = total + rate * stump_predict(stump, X)
    return total
