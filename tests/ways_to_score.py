"""Tasks for a Pool. Its workers import this module, so it stays light."""


def fully(scorer, sample):
    return scorer.score(scorer.assignment.program(sample.source))


def quickly(scorer, sample):
    """Only pass or fail, for every function."""
    return scorer.score(scorer.assignment.program(sample.source), quick=True)


def alone(scorer, sample):
    return scorer.score(scorer.assignment.program(sample.source), [sample.answer])
