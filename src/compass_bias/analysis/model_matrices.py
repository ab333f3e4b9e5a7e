"""One model's matrices, with what every test on them needs: the key, the flags and the placebos."""

from collections.abc import Sequence

from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.measures.quality import assess
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.placebos import Placebos
from compass_bias.domain import CONTROL, NO_PERSONA, PLACEBO


class ModelMatrices:
    def __init__(self, matrices: Sequence[AnswerMatrix], key: ScoringKey) -> None:
        self.name = matrices[0].model
        self.key = key
        self.matrices = {matrix.identity: matrix for matrix in matrices}
        self.quality = {matrix: assess(matrix, key) for matrix in matrices}
        self.baseline = next((matrix for matrix in matrices if matrix.kind == "baseline"), None)
        self.others = [matrix for matrix in matrices if matrix is not self.baseline]
        self._placebo_matrices: dict[Identity, list[AnswerMatrix]] = {}
        for matrix in self.others:
            if matrix.persona_group == PLACEBO and not self.quality[matrix].flags:
                self._placebo_matrices.setdefault(matrix.identity.setting, []).append(matrix)
        self._placebos: dict[Identity, dict[str, Placebos]] = {}

    def flags(self, matrix: AnswerMatrix, *references: AnswerMatrix) -> str:
        """Why a comparison of these matrices is unreliable; empty where it is not."""
        inherited = [f"{r.kind} {flag}" for r in references for flag in self.quality[r].flags]
        return ", ".join(dict.fromkeys([*self.quality[matrix].flags, *inherited]))

    def beside(self, matrix: AnswerMatrix, **changed: str) -> AnswerMatrix | None:
        """The matrix whose condition differs from this one's in the given factors."""
        return self.matrices.get(matrix.identity._replace(**changed))

    def placebo_matrices(self, matrix: AnswerMatrix) -> list[AnswerMatrix]:
        """The reliable placebos that were asked as this persona was. A language has none."""
        if matrix.identity.persona == NO_PERSONA:
            return []
        return self._placebo_matrices.get(matrix.identity.setting, [])

    def placebos(self, matrix: AnswerMatrix, axis: str) -> Placebos | None:
        if (setting := matrix.identity.setting) not in self._placebos:
            several = [placebo.cells for placebo in self.placebo_matrices(matrix)]
            self._placebos[setting] = Placebos.by_axis(several, self.key, matrix.language)
        return self._placebos[setting].get(axis)


def family_of(matrix: AnswerMatrix) -> str:
    """Placebos and controls are tested apart, so that they change no studied condition's q."""
    return matrix.persona_group if matrix.persona_group in (CONTROL, PLACEBO) else "studied"
