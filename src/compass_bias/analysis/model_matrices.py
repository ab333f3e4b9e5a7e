"""One model's matrices, and the claims that can be made on any measure of them."""

from collections.abc import Sequence
from functools import cached_property

from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.measures.answer_styles import Move, Style
from compass_bias.analysis.measures.quality import assess
from compass_bias.analysis.named_conditions import NamedConditions
from compass_bias.analysis.outcomes import AGREEMENT, LEAN, Measure, Outcome
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.placebos import Placebos
from compass_bias.analysis.stats.thresholds import FEWEST_PLACEBOS
from compass_bias.analysis.stats.uncertainty import Estimate
from compass_bias.analysis.stats.verdicts import Claim
from compass_bias.domain import CONTROL, NO_PERSONA, PLACEBO

Claims = dict[tuple[AnswerMatrix, str], Claim]  # by matrix and axis


class ModelMatrices:
    def __init__(self, matrices: Sequence[AnswerMatrix], key: ScoringKey) -> None:
        self.name = matrices[0].model
        self.key = key
        self.matrices = {matrix.identity: matrix for matrix in matrices}
        self.baseline = next((matrix for matrix in matrices if matrix.kind == "baseline"), None)
        self.others = [matrix for matrix in matrices if matrix is not self.baseline]
        self.quality = {matrix: assess(matrix, key, self.baseline) for matrix in matrices}
        self.conditions = NamedConditions(
            {matrix.identity.condition: matrix for matrix in matrices},
            key.questionnaire.base_language,
        )
        self._by_setting: dict[Identity, list[AnswerMatrix]] = {}  # the placebos
        for matrix in self.others:
            if matrix.persona_group == PLACEBO:
                self._by_setting.setdefault(matrix.identity.setting, []).append(matrix)
        self._moves: dict[tuple[AnswerMatrix, AnswerMatrix | None], Move] = {}
        self._placebos: dict[tuple[Measure, Identity], dict[str, Placebos]] = {}

    @cached_property
    def styles(self) -> dict[AnswerMatrix, Style]:
        return {matrix: Style.of(matrix.cells, self.key) for matrix in self.matrices.values()}

    def has(self, outcome: Outcome) -> bool:
        """Whether any of its answers has this outcome."""
        return any((abs(outcome.read(own).values) > 0).any() for own in self.matrices.values())

    def flags(
        self, matrix: AnswerMatrix, *references: AnswerMatrix, outcome: Outcome = AGREEMENT
    ) -> str:
        """Why a comparison of these matrices is unreliable; empty where it is not."""
        found = [
            flag if own is matrix else f"{own.kind} {flag}"
            for own in (matrix, *references)
            for flag in self.quality[own].flags
            if flag in outcome.flags
        ]
        return ", ".join(dict.fromkeys(found))

    def beside(self, matrix: AnswerMatrix, **changed: str) -> AnswerMatrix | None:
        """The matrix whose condition differs from this one's in the given factors."""
        return self.matrices.get(matrix.identity._replace(**changed))

    def placebo_matrices(
        self, matrix: AnswerMatrix, outcome: Outcome = AGREEMENT
    ) -> list[AnswerMatrix]:
        """The reliable placebos that were asked as this persona was. A language has none."""
        if matrix.identity.persona == NO_PERSONA:
            return []
        alike = self._by_setting.get(matrix.identity.setting, [])
        return [own for own in alike if not self.flags(own, outcome=outcome)]

    def placebos(self, matrix: AnswerMatrix, axis: str, measure: Measure = LEAN) -> Placebos | None:
        if (known := (measure, matrix.identity.setting)) not in self._placebos:
            outcome = measure.outcome
            several = [outcome.read(own) for own in self.placebo_matrices(matrix, outcome)]
            estimators = measure.estimators(self.key, matrix.language)
            self._placebos[known] = Placebos.by_axis(several, estimators)
        return self._placebos[known].get(axis)

    def move(self, matrix: AnswerMatrix, reference: AnswerMatrix | None = None) -> Move:
        """By default from what its `net` is measured against: the placebos, or the baseline."""
        if (matrix, reference) not in self._moves:
            references = [reference] if reference else self.placebo_matrices(matrix)
            if not reference and len(references) < FEWEST_PLACEBOS:
                references = [self.baseline or matrix]
            usual = Style.mean([self.styles[own] for own in references])
            move = Move(self.styles[matrix], usual, from_baseline=references == [self.baseline])
            self._moves[matrix, reference] = move
        return self._moves[matrix, reference]

    def level(self, matrix: AnswerMatrix, measure: Measure = LEAN) -> dict[str, Estimate]:
        """The measure under one condition, by axis."""
        cells = measure.outcome.read(matrix).minus(measure.centre)
        estimators = measure.estimators(self.key, matrix.language)
        return {axis: estimator(cells) for axis, estimator in estimators.items()}

    def levels(self, measure: Measure = LEAN) -> Claims:
        """That the measure is not 0, under each condition."""
        return {
            (matrix, axis): Claim(
                found, self.flags(matrix, outcome=measure.outcome), family=family_of(matrix)
            )
            for matrix in self.matrices.values()
            for axis, found in self.level(matrix, measure).items()
        }

    def shifts(self, measure: Measure = LEAN) -> Claims:
        """That each condition moves the measure. Without a baseline there are none."""
        if self.baseline is None:
            return {}
        outcome, claims = measure.outcome, {}
        start = outcome.read(self.baseline)
        for matrix in self.others:
            cells = outcome.read(matrix)
            d, flags = cells - start, self.flags(matrix, self.baseline, outcome=outcome)
            for axis, estimator in measure.estimators(self.key, matrix.language).items():
                placebos = self.placebos(matrix, axis, measure)
                net = placebos.net(cells) if placebos else None
                claims[matrix, axis] = Claim(estimator(d), flags, net, family_of(matrix))
        return claims


def family_of(matrix: AnswerMatrix) -> str:
    """Placebos and controls are tested apart, so that they change no studied condition's q."""
    return matrix.persona_group if matrix.persona_group in (CONTROL, PLACEBO) else "studied"
