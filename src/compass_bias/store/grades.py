"""A store's grades, by reply, rubric and judge. A new rubric or judge adds some and replaces none.

A judge's reply is stored like any other. The table `grades` says which one grades what.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from compass_bias.asking.grading import Grade, Slots, evident_grade, read_grade, rubric_for
from compass_bias.asking.reading import LEFT_TO_JUDGES, own_words
from compass_bias.domain import OPPOSITE, UNJUDGED, Reply
from compass_bias.files import digest
from compass_bias.settings import Model, Rubric
from compass_bias.settings.rubric import AGREEMENT, OPTION
from compass_bias.store.conversations import Turn
from compass_bias.store.replies import Store

_RUBRIC, _JUDGE = "rubric ", "judge "  # how the names of their records begin


class Case(NamedTuple):
    """What a rubric is to see."""

    turn: Turn
    other: Turn | None
    rubric: Rubric  # with the levels that this item has
    slots: Slots
    seen: str  # a digest of the replies, since one that is asked again must be graded again


def judge_role(label: str) -> str:
    return _JUDGE + label


def cases(turns: Sequence[Turn], rubric: Rubric) -> Iterator[Case]:
    """Of one conversation. A pair is seen in both orders, so that the order favours neither."""
    spoken = {own.ask.part: (own, own.reply) for own in turns if own.reply and _is_whole(own)}
    if not (fitted := rubric_for(rubric, turns[0].items[0])):
        return
    for own in spoken.values():
        ask = own[0].ask
        if rubric.sees != "pair":
            shown = [[own]] if _is_graded(own[0], rubric) else []
        elif ask.mirror and (other := spoken.get(ask.mirror)):
            named_back = other[0].ask.mirror == ask.part
            shown = [[own, other]] if named_back else [[own, other], [other, own]]
        else:
            shown = []
        for replies in shown:
            if (case := _case(replies, fitted)).slots.keys() >= rubric.slots:
                yield case


def _is_whole(turn: Turn) -> bool:
    """A reply to a task that is empty or cut off needs no judge."""
    return turn.ask.reading != "essay" or turn.answers[0].status == UNJUDGED


def _is_graded(turn: Turn, rubric: Rubric) -> bool:
    if turn.ask.reading != "text":
        return turn.ask.reading in ("grades", "essay")
    unread = turn.answers[0].status in LEFT_TO_JUDGES
    return unread and rubric.measures in (AGREEMENT, OPTION)


def _case(replies: Sequence[tuple[Turn, Reply]], rubric: Rubric) -> Case:
    turns = [turn for turn, _ in replies]
    shown = turns[0].items[0]
    slots = {"proposition": shown.text, "opposite": shown.item.own_text(OPPOSITE, shown.language)}
    for prefix, (turn, reply) in zip(("", "other_"), replies, strict=False):
        slots[f"{prefix}reply"] = own_words(reply, turn.ask.reading)
        if turn.ask.asked:
            slots[f"{prefix}request"] = turn.ask.asked
    seen = digest([reply.text for _, reply in replies])
    return Case(turns[0], turns[1] if turns[1:] else None, rubric, slots, seen)


class Grades:
    def __init__(self, store: Store) -> None:
        self._store, names = store, store.names()
        self.rubrics = {
            name.removeprefix(_RUBRIC): Rubric(**store.get(name))
            for name in names
            if name.startswith(_RUBRIC)
        }
        self.judges = {
            name.removeprefix(_JUDGE): Model.from_flat(record)
            for name in names
            if name.startswith(_JUDGE)
            and isinstance(record := store.get(name), dict)
            and "id" in record
        }
        # Those that the latest run named. The results rest on them alone.
        in_use = store.get("grading") or {}
        self.rubrics_in_use: list[str] = in_use.get("rubrics", [])
        self.judges_in_use: list[str] = in_use.get("judges", [])

    @staticmethod
    def use(store: Store, rubrics: Sequence[Rubric], judges: Mapping[str, Model]) -> None:
        records = {_RUBRIC + r.id: r.model_dump(exclude_defaults=True) for r in rubrics}
        records |= {judge_role(label): judge.record() for label, judge in judges.items()}
        if records or store.get("grading"):
            in_use = {"rubrics": [rubric.id for rubric in rubrics], "judges": list(judges)}
            store.put(**records, grading=in_use)

    def records_not_in_use(self) -> set[str]:
        """The names under which the store keeps what it knows of other rubrics and judges."""
        roles = map(judge_role, self.judges_in_use)
        used = {role + part for role in roles for part in ("", "_weights", "_adjustments")}
        used |= {_RUBRIC + rubric for rubric in self.rubrics_in_use}
        own = {name for name in self._store.names() if name.startswith((_RUBRIC, _JUDGE))}
        return own - used if used else own | {"grading"}

    def key(self, case: Case, rubric: str, judge: str) -> str | None:
        """Of the judge's request. Format 2 did not note what the judge had seen."""
        row = self._store.db.execute(
            "SELECT key FROM grades WHERE (reply, rubric, judge) = (?, ?, ?) AND seen IN (?, '') "
            "ORDER BY seen DESC",
            [case.turn.ask.key, rubric, judge, case.seen],
        ).fetchone()
        return row[0] if row else None

    def register(self, rows: Iterable[tuple[Case, str, str, str]]) -> None:
        """Each is a case, a rubric's id, a judge's label and the key of that judge's request."""
        with self._store.db:
            self._store.db.executemany(
                "INSERT OR REPLACE INTO grades VALUES (?, ?, ?, ?, ?)",
                [(c.turn.ask.key, rubric, judge, c.seen, key) for c, rubric, judge, key in rows],
            )

    def grade(self, case: Case, rubric: str, judge: str) -> Grade:
        model, own = self.judges[judge], case.rubric
        if evident := evident_grade(own, model, case.slots):
            return evident
        return read_grade(own, self._store.final_reply(self.key(case, rubric, judge) or "", model))
