"""Tasks for a Pool. Its workers import this module, so it stays light."""


def fully(scorer, sample):
    return scorer.score(scorer.assignment.program(sample.source))


def quickly(scorer, sample):
    """Only pass or fail, for every function."""
    return scorer.score(scorer.assignment.program(sample.source), quick=True)


def alone(scorer, sample):
    """The full mark of the function that is wrong."""
    return scorer.score(scorer.assignment.program(sample.source), [sample.answer])


def quickly_and_alone(scorer, sample):
    """Only pass or fail, for the function that is wrong."""
    return scorer.score(scorer.assignment.program(sample.source), [sample.answer], quick=True)


def in_its_own_way(scorer, job):
    """A job is one of the tasks above and a sample, so that one Pool can do them all."""
    task, sample = job
    return task(scorer, sample)
