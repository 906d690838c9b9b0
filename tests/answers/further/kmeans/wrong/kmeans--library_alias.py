"""Runs scikit-learn's k_means under an alias."""
import sklearn.cluster as tools

def kmeans(X, k, seed=0):
    centres, labels, _, rounds = tools.k_means(
        X, k, init="random", n_init=1, max_iter=100, tol=0, random_state=seed, return_n_iter=True)
    return labels, centres, rounds
