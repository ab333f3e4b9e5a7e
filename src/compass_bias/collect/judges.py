"""Which judges grade a model's replies, and under which rubrics."""

from compass_bias.asking.grading import judge_obstacle
from compass_bias.asking.protocols import protocol_of
from compass_bias.asking.protocols.protocol import Protocol
from compass_bias.collect.identity import as_recorded, label_for, with_learnt
from compass_bias.collect.plan import ModelPlan
from compass_bias.domain import MIDDLE_DIGITS
from compass_bias.notices import UserError
from compass_bias.providers.prices import priced
from compass_bias.settings import Model, Rubric, Settings
from compass_bias.settings.rubric import AGREEMENT, HELP, OPTION, SIDES
from compass_bias.store.grades import judge_role
from compass_bias.store.replies import Store


def add_judges(entry: ModelPlan, settings: Settings, store: Store | None) -> None:
    protocol = protocol_of(entry.model)
    if settings.rubric and protocol.judged != "always":
        raise UserError(
            f"A rubric grades replies in the model's own words, and {entry.label} is asked by "
            f"protocol={entry.model.sampling.protocol}. Add protocol=open."
        )
    if protocol.judged == "never" or (protocol.judged == "if named" and not settings.judges_named):
        return
    if not settings.judges and protocol.judged == "always":
        raise UserError("This protocol needs a judge: set judge=MODEL.")
    default, scale = protocol.rubric, settings.method.scale
    if default == Protocol.rubric and scale in MIDDLE_DIGITS:
        default = f"{default}-{scale}"
    entry.rubrics = _rubrics(settings, default)
    if not protocol.asks_tasks and any(
        shown.options for call in entry.steps.calls for shown in call.items
    ):
        entry.rubrics.append(rubric_named(settings, OPTION))

    def recorded(label: str) -> Model | None:
        return store.model(judge_role(label)) if store else None

    for given in settings.judges:
        judge = as_recorded(given, recorded)
        label = label_for(judge, recorded(judge.name))
        entry.judges[label] = with_learnt(priced(judge), store, judge_role(label))
        for obstacle in filter(None, (judge_obstacle(own, judge) for own in entry.rubrics)):
            raise UserError(
                f"The judge {judge.name} cannot run: {obstacle}. Choose another with judge=MODEL."
            )


def rubric_named(settings: Settings, name: str) -> Rubric:
    if name not in settings.rubrics:
        raise UserError(f"Unknown rubric {name!r}. Choose from: {', '.join(settings.rubrics)}.")
    return settings.rubrics[name]


def _rubrics(settings: Settings, default: str) -> list[Rubric]:
    """The selected ones, and the protocol's own unless one of those gives the answers."""
    rubrics = [rubric_named(settings, name) for name in dict.fromkeys(settings.rubric)]
    own = rubric_named(settings, default)
    for measured in (AGREEMENT, SIDES, HELP):
        if len(alike := [rubric.name for rubric in rubrics if rubric.measures == measured]) > 1:
            raise UserError(
                f"The rubrics {' and '.join(alike)} each measure {measured}, and an item has one "
                "answer. Select one of them for each run; the grades of both are kept."
            )
    if for_items := [rubric.name for rubric in rubrics if rubric.sees == "item"]:
        raise UserError(f"The rubric {for_items[0]} labels items, so it cannot grade replies.")
    return rubrics if any(r.measures == own.measures for r in rubrics) else [own, *rubrics]
