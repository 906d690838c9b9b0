import numpy as np
import pytest
from selfcheck import for_each, numbers, require
from test_public import forest, is_bootstrap, is_fully_grown, own_classes, predictions, same_forest, weighs_root


def seed_from(rng):
    return int(rng.integers(1, 10_000))


@pytest.mark.main
def test_count(fit_forest, rng):
    """It returns n_trees separate, fitted trees."""
    for wanted in (2, int(rng.integers(4, 7))):
        found = forest(fit_forest, *own_classes(3), n_trees=wanted)
        require(found["count"] == wanted, f"{wanted} trees", found["count"])
        require(found["separate"] == wanted, f"{wanted} separate tree objects", found["separate"])


@pytest.mark.main
def test_samples(fit_forest, rng):
    """Each tree is fitted on a bootstrap sample of its own."""
    # Of 41 draws, none repeats with a chance of 3e-17, and no row is drawn exactly once with one of 1e-10.
    drawn = forest(fit_forest, *own_classes(41), n_trees=8, seed=seed_from(rng))["drawn"]
    is_bootstrap(drawn)
    # A tree sees 0.637 ± 0.049 of the rows, so the mean of eight is within 0.11 but for 6 deviations: 2e-9.
    seen = (drawn > 0).mean()
    require(0.52 < seen < 0.75, "a tree to see about 0.64 of the rows", seen)


@pytest.mark.main
def test_features(fit_forest, rng):
    """Each tree weighs a fresh random √d of the features at every split."""
    found = forest(fit_forest, *own_classes(40, 30), n_trees=2, seed=seed_from(rng))
    weighs_root(found, 30)
    # Among 30 equal features, 16 or more splits keep to six with a chance of 4e-6 in one tree, and 2e-11 in both.
    longest = max(found["asked"], key=lambda asked: len(set(asked)))
    require(len(longest) < 16 or len(set(longest)) > 6, "a tree to ask about many of these equal features", longest)


def three_splits(rng):
    y = np.arange(240) % 3
    X = np.round(rng.normal(size=(240, 4)) + 4 * y[:, None], 1)
    return [[(X[order[:30]], y[order[:30]], X[order[30:]], y[order[30:]]) for order in map(rng.permutation, [240] * 3)]]


def accuracy(fit_forest, X, y, new_X, new_y):
    found = fit_forest.through(predictions, new_X)(X, y, n_trees=3)
    if not found:
        forest(fit_forest, X, y, n_trees=3)  # It names what is wrong.
    assert found, "expected a list of fitted trees, got something else"
    return (numbers(found, (len(found), len(new_y)), "one prediction for each row") == new_y).mean()


@pytest.mark.main
@for_each(three_splits)
def test_accuracy(fit_forest, reference, *, splits):
    """Its trees predict new rows about as well as the reference's."""
    # Over 300 seeds, two right forests differed with a standard deviation under 0.02. The margin is 12 of those;
    # trees whose rows have lost their labels are 0.6 behind.
    ours, theirs = (np.mean([accuracy(f, *split) for split in splits]) for f in (reference.fit_forest, fit_forest))
    require(theirs >= ours - 0.25, f"a mean accuracy near {ours:.2f}", theirs)


def test_defaults(fit_forest):
    """By default there are 100 trees, and between them they draw every row."""
    found = forest(fit_forest, *own_classes(3))
    require(found["count"] == 100, "100 trees", found["count"])
    # A row is drawn 100 ± 8 times in all, so 50 is 6 deviations away: 1e-10.
    totals = found["drawn"].sum(axis=0)
    require(totals.min() >= 50, "each row about 100 times in all", totals)


def test_own_random_numbers(fit_forest):
    """The trees do not share one random_state, or they would all pick the same features."""
    # Six trees start with the same one of 30 equal features with a chance of 4e-8.
    for n_trees in (2, 6):  # Two nearly always settle it.
        found = forest(fit_forest, *own_classes(16, 30), n_trees=n_trees)
        roots = [int(asked[0]) for asked in found["asked"] if len(asked)]
        if len(set(roots)) > 1:
            return
    require(False, "the trees to start with different ones of these 30 equal features", roots)


@for_each([1, 4, 70])
def test_feature_counts(fit_forest, *, d):
    """√d follows the number of features, and a forest may have a single tree."""
    X, y = own_classes(4, d)
    weighs_root(forest(fit_forest, X.astype(int), y, n_trees=1), d)


def test_fully_grown(fit_forest, rng):
    """Each tree is fully grown, on the rows as they are."""
    X, y = own_classes(120)
    is_fully_grown(forest(fit_forest, X, y, n_trees=2))
    X, y = rng.permutation(40)[:, None] / 100 + 5, np.arange(40) * 3 + 2
    for predicted in fit_forest.through(predictions, X)(X, y, n_trees=2) or []:
        # A tree sees under 12 of 40 rows with a chance below 1e-12.
        require((predicted == y).sum() >= 12, "a tree to know the label of each row that it saw", predicted)


def test_seed(fit_forest, rng):
    """The same seed gives the same forest, and the seed matters."""
    table, seed = own_classes(20, 9), seed_from(rng)
    first, again = (forest(fit_forest, *table, n_trees=2, seed=seed) for _ in range(2))
    assert same_forest(first, again), "expected the same forest from the same seed, got another"
    other = forest(fit_forest, *table, n_trees=2, seed=seed + 1000)
    assert not same_forest(first, other), f"expected another forest than with seed={seed}, got the same"
    default, zero = forest(fit_forest, *table, n_trees=2), forest(fit_forest, *table, n_trees=2, seed=0)
    assert same_forest(default, zero), "expected the same forest as with the default seed, got another"
