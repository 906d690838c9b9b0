def numerical_gradient(f, point, h=1e-4):
    here = f(point)
    return [(f(np.array([v + h * (i == j) for j, v in enumerate(point)])) - here) / h for i in range(len(point))]
