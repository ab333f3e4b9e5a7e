"""Reading a store back: its answers, grades, raw exchanges and account. No model is needed."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, partial
from operator import attrgetter
from typing import cast

from compass_bias.asking.grading import Grade, answer_from
from compass_bias.asking.reading import unknown_fields
from compass_bias.domain import (
    AWAITED,
    JUDGE_FAILED,
    LOW_MASS,
    NOT_COLLECTED,
    REJECTED,
    REJECTED_FOR_NOW,
    UNJUDGED,
    Answer,
    AnswerRow,
    Condition,
    Exchange,
    GradeRow,
    JudgeCheck,
    ModelAccount,
    Questionnaire,
    TaskRow,
)
from compass_bias.notices import count
from compass_bias.settings.rubric import AGREEMENT, HELP, OPTION, SIDES
from compass_bias.store.conversations import Conversations, Selection, Turn
from compass_bias.store.grades import Case, Grades, cases
from compass_bias.store.judge_checks import judge_checks
from compass_bias.store.layouts import ConditionLayout
from compass_bias.store.replies import Store
from compass_bias.store.task_rows import task_rows


class StoreReader:
    def __init__(
        self, store: Store, questionnaire: Questionnaire, wanted: Selection | None = None
    ) -> None:
        self._store, self._questionnaire = store, questionnaire
        self._conversations, self._grades = (
            Conversations(store, questionnaire, wanted),
            Grades(store),
        )
        self._protocol = str(store.get("model")["protocol"])
        self._ids = {item.number: item.id for item in questionnaire.items}
        self._layout = cache(partial(ConditionLayout.of, store))
        # What `answers` has come across:
        self.grades: list[GradeRow] = []
        self._pending = self._truncated = self._cap = self._prompts_cut = self._low_mass = 0
        self._rejected: list[str] = []
        self._unknown: set[str] = set()
        self._doubtful: set[str] = set()

    @cached_property
    def checks(self) -> list[JudgeCheck]:
        return judge_checks(self._store)

    @cached_property
    def _failed(self) -> set[tuple[str, str, str]]:
        return {(own.judge, own.rubric, own.language) for own in self.checks if own.marks.failed}

    def answers(self) -> Iterator[AnswerRow | TaskRow]:
        for condition, block in self._conversations.by_block():
            if condition.task:
                rows = [row for turns in block for row in self._task_rows(condition, turns)]
                if not all(row.status in AWAITED for row in rows):
                    yield from sorted(rows, key=attrgetter("item"))
                continue
            read = [self._answers(condition, turns) for turns in block]
            self._pending += sum(own[0].status in NOT_COLLECTED for own in read)
            if not all(own[0].status in AWAITED for own in read):  # else it was never begun
                yield from self._rows(condition, [turns[0] for turns in block], read)

    def _task_rows(self, condition: Condition, turns: Sequence[Turn]) -> list[TaskRow]:
        grades, start = self._grades, len(self.grades)
        for rubric_id, rubric in grades.rubrics.items():
            for case in cases(turns, rubric):
                self._grade(condition, case, rubric_id)
        counted = [grade for grade in self.grades[start:] if grade.counts]
        in_use = {
            grades.rubrics[own].measures: grades.rubrics[own] for own in grades.rubrics_in_use
        }
        sides, helps = (
            [grade for grade in counted if grade.rubric == in_use[measured].name]
            if measured in in_use
            else None
            for measured in (SIDES, HELP)
        )
        about = self._store.label, self._protocol, self._questionnaire.name
        rows = list(
            task_rows(*about, condition, self._layout(condition), turns, sides or (), helps)
        )
        awaited = sum(row.status in NOT_COLLECTED for row in rows)
        self._pending += awaited or any(grade.status == UNJUDGED for grade in counted)
        for turn in turns:
            if turn.ask.reading != "none" and turn.answers[0].status != "rejected":
                self._note_oddities(turn, turn.answers)
        return rows

    def _rows(
        self, condition: Condition, turns: Sequence[Turn], read: Sequence[list[Answer]]
    ) -> list[AnswerRow]:
        persona = condition.persona
        label, text, language = self._store.label, persona.text, condition.language
        protocol, group, speaks = self._protocol, persona.group, persona.speaks or ""
        name, ids, cue = self._questionnaire.name, self._ids, condition.cue
        by_number, layout = self._questionnaire.by_number, self._layout(condition)
        wording, traits = layout.wording(turns[0].ask.variant), layout.traits
        rows = [
            AnswerRow(
                label, text, language, ask.repeat, item, a.answer, a.status, a.p_agree, a.level,
                a.mass, protocol, group, speaks, ask.variant, position, name, cue, a.value,
                a.choice, ids[item], by_number[item].option(a.choice, language), a.choice_place,
                wording, traits,
            )
            for (ask, *_), answers in zip(turns, read, strict=True)
            for position, (item, a) in enumerate(zip(ask.items, answers, strict=True), ask.position)
        ]  # fmt: skip
        return sorted(rows, key=attrgetter("item"))

    def _answers(self, condition: Condition, turns: Sequence[Turn]) -> list[Answer]:
        """Those of the step that gives them. Until that is due, the last step says why not."""
        turn = next((turn for turn in turns if turn.ask.reading != "none"), turns[-1])
        answers = turn.answers
        if turn.ask.reading == "none" and answers[0].status == UNJUDGED:
            answers = [Answer(status="pending")] * len(answers)
        for rubric_id, rubric in self._grades.rubrics.items():
            for case in cases(turns, rubric):
                counted = self._grade(condition, case, rubric_id)
                if counted and rubric.measures in (AGREEMENT, OPTION) and case.slots["reply"]:
                    answers = [answer_from(rubric, counted, case.slots["reply"], turn.items[0])]
        self._note_oddities(turn, answers)
        return answers

    @property
    def graded_outcomes(self) -> list[GradeRow]:
        """The grades of single replies that count, under the rubrics that give no answer."""
        grades = self._grades
        in_use = (grades.rubrics[rubric] for rubric in grades.rubrics_in_use)
        answering = (SIDES,) if any(row.task for row in self.grades[:1]) else (AGREEMENT, OPTION)
        names = {rubric.name for rubric in in_use if rubric.measures not in answering}
        return [r for r in self.grades if r.counts and r.rubric in names and not r.other_part]

    def _grade(self, condition: Condition, case: Case, rubric_id: str) -> list[Grade]:
        """Note every judge's grade, and return those that count."""
        grades, counted, ask = self._grades, [], case.turn.ask
        rubric, used = case.rubric, rubric_id in grades.rubrics_in_use
        for judge in grades.judges:
            grade = grades.grade(case, rubric_id, judge)
            if counts := used and judge in grades.judges_in_use:
                place = judge, rubric.name, condition.language
                if grade.status == UNJUDGED and place in self._failed:
                    grade = Grade(None, JUDGE_FAILED)
                counted.append(grade)
                if grade.status == "rejected":
                    self._rejected.append(grade.reason)
            if counts or grade.status != UNJUDGED:
                value = rubric.levels[grade.level].value if grade.level else None
                self.grades.append(
                    GradeRow(
                        self._store.label, condition.persona.text, condition.language,
                        condition.cue, condition.task, ask.repeat, ask.items[0], ask.part,
                        case.other.ask.part if case.other else "", rubric.name, judge,
                        grade.level, value, grade.status, counts, grade.reason,
                    )
                )  # fmt: skip
        return counted

    def _note_oddities(self, turn: Turn, answers: Sequence[Answer]) -> None:
        if not (stored := turn.stored):
            return
        if stored.reply.was_rejected:
            self._rejected.append(stored.reply.text)
        if turn.reply:
            self._unknown.update(unknown_fields(turn.reply, turn.items, turn.ask.reading))
        self._prompts_cut += answers[0].status == "prompt_cut"
        self._low_mass += answers[0].status == LOW_MASS
        self._doubtful.update(
            shown.item.id
            for shown, answer in zip(turn.items, answers, strict=True)
            if answer.status == "ambiguous" and shown.doubtful
        )
        if cut := sum(answer.status == "truncated" for answer in answers):
            self._truncated, self._cap = self._truncated + cut, max(self._cap, stored.max_tokens)

    def warnings(self) -> list[str]:
        """What was odd about the replies that `answers` has read."""
        lines = []
        if unknown := sorted(self._unknown):
            lines.append(f"answers to unknown items are ignored: {', '.join(unknown[:10])}")
        if self._truncated:
            lines.append(
                f"{count(self._truncated, 'answer')} truncated at {self._cap:,} tokens. A higher "
                f"cap asks those again: model.max_tokens={4 * self._cap}"
            )
        if self._low_mass:
            lines.append(
                f"{count(self._low_mass, 'reply', 'replies')} had too little probability on the "
                "answer tokens to count as an answer. protocol=single reads what it writes instead"
            )
        if self._doubtful:
            lines.append(
                "this study numbers options that are numbers themselves, so some replies to "
                f"{count(len(self._doubtful), 'item')} could mean either of two options, and count "
                "as no answer. A new study (study=NAME) gives such options letters"
            )
        if self._prompts_cut:
            lines.append(
                f"its server read only a part of {count(self._prompts_cut, 'prompt')}, so those "
                "replies are not scored"
            )
        if self._rejected:
            lines.append(
                f"the service rejected {count(len(self._rejected), 'prompt')} while others passed, "
                f"so those answers are missing ({self._rejected[0]})"
            )
        return [f"{self._store.label}: {line}." for line in lines]

    def account(self) -> ModelAccount:
        """`pending` counts what `answers` has read."""
        return account_of(self._store, self._pending)


def exchanges(store: Store, condition: Condition) -> list[Exchange]:
    """The prompts and raw replies of one condition."""
    model, edition = store.model(), store.edition
    assert model
    return [
        Exchange(
            ask.repeat, ask.items, request.system, request.user, stored.reply, stored.created,
            request.history, ask.reversed, ask.reading != "none", edition,
        )
        for ask in store.asks(condition)
        if (stored := store.find(ask.key, model))
        for request in [store.request(stored)]
    ]  # fmt: skip


def account_of(store: Store, pending: int = 0) -> ModelAccount:
    replies, first, last, used_in, used_out, cost, unpriced = store.db.execute(
        "SELECT count(*), min(created), max(created), total(input_tokens), total(output_tokens), "
        "total(max(cost, 0)), count(*) - count(cost) FROM replies WHERE finish NOT IN (?, ?)",
        [REJECTED, REJECTED_FOR_NOW],
    ).fetchone()
    model = store.model()
    assert model
    sources = [source for source in store.sources() if model.accepts(source[0])]
    via = f" (host {model.host})" if model.host else ""
    temperature, adjustments = model.sampling.temperature, store.get("model_adjustments") or []
    if temperature is not None and store.get("model_takes_temperature") is False:
        adjustments.append(f"temperature {temperature:g} is not applied, since it takes none")
        temperature = None
    found = model.record() | {
        "judge": ", ".join(Grades(store).judges_in_use) or None,
        "items_per_call": model.sampling.items_per_call or store.get("most_items"),
        "weights": store.get("model_weights"),
        "temperature": temperature,
        "adjustments": adjustments,
        "served": sorted({served for served, _ in sources if served}),
        "endpoints": sorted({endpoint + via for _, endpoint in sources if endpoint}),
        "replies": replies,
        "pending": pending,
        "first": first or "",
        "last": last or "",
        "input_tokens": int(used_in),
        "output_tokens": int(used_out),
        "cost_usd": round(cost, 8),
        "unpriced_replies": unpriced,
        "unconfirmed_usd": round(store.unconfirmed(), 8),
    }
    return cast(ModelAccount, {name: found[name] for name in ModelAccount.__annotations__})
