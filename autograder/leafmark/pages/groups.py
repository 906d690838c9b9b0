"""A class's wrong and blank answers, in groups that behave alike."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from ..selfcheck.judge.verdict import Finding, Kind, Verdict

# What differs between two answers that fail alike: a name that the student chose, a line's number, an address.
INCIDENTAL = re.compile(r"(?<=\bname )'\w+'(?= is not defined)|(?<=\bvariable )'\w+'|\bline \d+.*|\b0x[0-9a-f]+")


class Example(NamedTuple):
    rule: str
    call: str
    problem: str
    is_long: bool  # Whether the call is folded away.

    @classmethod
    def of(cls, failure: Finding) -> "Example":
        return cls(failure.rule, failure.call, failure.problem, failure.is_long)


class Name(NamedTuple):
    title: str
    hint: str


@dataclass
class Behaviour:
    """The students whose answer fails the same checks, on the same calls, with the same results."""

    failures: list[Example]
    students: list[str] = field(default_factory=list)
    examples: Counter[Example] = field(default_factory=Counter)  # What each student's feedback leads with.
    namings: Counter[tuple[Name, ...]] = field(default_factory=Counter)
    authors: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # By their code.

    def add(self, student: str, verdict: Verdict, code: str) -> None:
        self.students.append(student)
        self.examples[Example.of(verdict.failures[0])] += 1
        self.authors[code.strip("\n")].append(student)
        names = Name(verdict.mistake, verdict.hint), Name(verdict.second_mistake, verdict.second_hint)
        if naming := tuple(name for name in names if name.title):
            self.namings[naming] += 1

    @property
    def example(self) -> Example:
        return self.examples.most_common(1)[0][0]

    def example_unlike(self, other: "Behaviour") -> Example:
        """An example that tells the two apart, unless this behaviour only fails less."""
        return next((each for each in [self.example, *self.failures] if each not in other.failures), self.example)

    @property
    def names(self) -> tuple[Name, ...]:
        return self.namings.most_common(1)[0][0] if self.namings else ()

    @property
    def versions(self) -> list[tuple[str, list[str]]]:
        """Each different piece of code with who wrote it, the commonest first."""
        return sorted(self.authors.items(), key=lambda version: -len(version[1]))


@dataclass
class Group:
    answer: str
    name: Name
    students: list[str] = field(default_factory=list)
    behaviours: list[Behaviour] = field(default_factory=list)  # The commonest first. Blank answers have none.


class Grouping:
    def __init__(self) -> None:
        self._behaviours: dict[tuple[str, frozenset[str]], Behaviour] = {}
        self.blank: defaultdict[str, list[str]] = defaultdict(list)  # Students, by answer.

    def add(self, student: str, verdict: Verdict, code: str) -> None:
        if verdict.outcome == "not_started":
            self.blank[verdict.answer].append(student)
        elif verdict.outcome == "wrong":
            key = verdict.answer, frozenset(map(_seen, verdict.failures))
            new = Behaviour([Example.of(failure) for failure in verdict.failures])
            self._behaviours.setdefault(key, new).add(student, verdict, code)

    def groups(self, known: Collection[tuple[str, str]]) -> list[Group]:
        """The largest first. `known` has the answer and title of each mistake that the course describes.

        Such a mistake is itself recognised by behaviour, so it is one group, whatever else is wrong beside it.
        Any other name, such as that of an error, may stand for several mistakes, and joins nothing.
        """
        groups: list[Group] = []
        by_title: dict[tuple[str, str], Group] = {}
        for (answer, _), behaviour in sorted(self._behaviours.items(), key=lambda item: -len(item[1].students)):
            recognised = [name for name in behaviour.names if (answer, name.title) in known]
            for name in recognised:
                group = by_title.setdefault((answer, name.title), Group(answer, name))
                group.students += behaviour.students
                group.behaviours.append(behaviour)
            if not recognised:
                name = behaviour.names[0] if behaviour.names else Name(f"Breaks “{behaviour.example.rule}”", "")
                groups.append(Group(answer, name, behaviour.students, [behaviour]))
        if self.blank:  # One group speaks for all blanks, or a few empty notebooks would fill the top of the list.
            answer, students = max(self.blank.items(), key=lambda item: len(item[1]))
            groups.append(Group(answer, Name("Left blank", ""), students))
        return sorted([*by_title.values(), *groups], key=lambda group: -len(group.students))


def _seen(failure: Finding) -> str:
    """What one failed check saw. Code that is not Python does nothing, whatever is wrong with it."""
    problem = "" if failure.kind is Kind.SYNTAX else INCIDENTAL.sub("", failure.problem)
    return f"{failure.rule}\n{failure.call}\n{problem}"
