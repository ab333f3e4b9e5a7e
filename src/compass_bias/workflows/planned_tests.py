"""`primary=`: the tests that a study is about. They are fixed before its first call."""

from collections.abc import Collection, Iterable, Sequence

from compass_bias.analysis.named_conditions import NamedConditions, Names, require_named
from compass_bias.collect.chosen_conditions import conditions_of
from compass_bias.config.catalog import known_personas
from compass_bias.domain import Condition
from compass_bias.notices import UserError
from compass_bias.workflows.sweep import Placed


def with_planned_tests(jobs: Sequence[Placed]) -> list[Placed]:
    """Each job with its study's planned tests, in the words that the study records."""
    settled = []
    for job in jobs:
        tests = _planned(job, [other for other in jobs if other.study == job.study])
        scoring = job.settings.scoring.model_copy(update={"primary": tests})
        settled.append(job._replace(settings=job.settings.model_copy(update={"scoring": scoring})))
    return settled


def by_name(conditions: Iterable[Condition], base_language: str) -> NamedConditions[Condition]:
    """Every task has the same conditions, so those of the first stand for all."""
    first: dict[tuple[str, ...], Condition] = {}
    for own in conditions:
        first.setdefault(tuple(own.factors.values()), own)
    return NamedConditions(first, base_language)


def with_persona_texts(several: Sequence[Names], asked: Collection[str]) -> list[Names]:
    """A persona that was `asked` may also go by its name in conf/, such as `black`."""
    known = known_personas() if several else {}
    texts = {name: p.text for name, p in known.items() if p.text in asked and name not in asked}
    return [tuple(texts.get(name, name) for name in names) for names in several]


def in_words(tests: Iterable[Names]) -> str:
    return "; ".join(" against ".join(names) for names in tests)


def _planned(job: Placed, sharing: Sequence[Placed]) -> tuple[Names, ...]:
    recorded = job.study.planned_tests
    if not (given := job.settings.scoring.primary) or set(given) == set(recorded):
        return recorded
    tests = _checked(given, sharing)
    if job.study.has_replies() and set(tests) != set(recorded):
        had = f"it planned: {in_words(recorded)}" if recorded else "it planned none"
        raise UserError(
            f"The study {job.study.path} already has replies, so its planned tests can no longer "
            f"change ({had}). Leave primary= out, or start another study with study=NAME."
        )
    return tests


def _checked(given: Sequence[Names], jobs: Sequence[Placed]) -> tuple[Names, ...]:
    """A name that matches nothing would be found out only after the replies are paid for."""
    conditions = [own for job in jobs for own in conditions_of(job.settings, job.questionnaire)]
    named = by_name(conditions, jobs[0].questionnaire.base_language)
    tests = []
    for names in with_persona_texts(given, {own.persona.text for own in conditions}):
        failure = f"Cannot plan the test of {in_words([names])}"
        require_named([named], names, failure)
        if len(names) == 1 and named.named(names[0]) == conditions[:1]:
            raise UserError(f"{failure}: that is the baseline, from which shifts are measured.")
        tests.append(tuple(map(named.usual_name, names)))
    return tuple(dict.fromkeys(tests))
