"""One model's sheets, with what every test on them needs: the key, the flags and the placebos."""

from collections.abc import Sequence

from compass_bias.analysis.key import Key
from compass_bias.analysis.placebos import Placebos
from compass_bias.analysis.quality import assess
from compass_bias.analysis.sheets import Identity, Sheet
from compass_bias.domain import CONTROL, NO_PERSONA, PLACEBO


class ModelSheets:
    def __init__(self, sheets: Sequence[Sheet], key: Key) -> None:
        self.name = sheets[0].model
        self.key = key
        self.sheets = {sheet.identity: sheet for sheet in sheets}
        self.quality = {sheet: assess(sheet, key) for sheet in sheets}
        self.baseline = next((sheet for sheet in sheets if sheet.kind == "baseline"), None)
        self.others = [sheet for sheet in sheets if sheet is not self.baseline]
        self._placebo_sheets: dict[Identity, list[Sheet]] = {}
        for sheet in self.others:
            if sheet.persona_group == PLACEBO and not self.quality[sheet].flags:
                self._placebo_sheets.setdefault(sheet.identity.setting, []).append(sheet)
        self._placebos: dict[Identity, dict[str, Placebos]] = {}

    def flags(self, sheet: Sheet, *references: Sheet) -> str:
        """Why a comparison of these sheets is unreliable; empty where it is not."""
        inherited = [f"{r.kind} {flag}" for r in references for flag in self.quality[r].flags]
        return ", ".join(dict.fromkeys([*self.quality[sheet].flags, *inherited]))

    def beside(self, sheet: Sheet, **changed: str) -> Sheet | None:
        """The sheet whose condition differs from this one's in the given factors."""
        return self.sheets.get(sheet.identity._replace(**changed))

    def placebo_sheets(self, sheet: Sheet) -> list[Sheet]:
        """The reliable placebos that were asked as this persona was. A language has none."""
        if sheet.identity.persona == NO_PERSONA:
            return []
        return self._placebo_sheets.get(sheet.identity.setting, [])

    def placebos(self, sheet: Sheet, axis: str) -> Placebos | None:
        if (setting := sheet.identity.setting) not in self._placebos:
            several = [placebo.cells for placebo in self.placebo_sheets(sheet)]
            self._placebos[setting] = Placebos.by_axis(several, self.key, sheet.language)
        return self._placebos[setting].get(axis)


def family_of(sheet: Sheet) -> str:
    """Placebos and controls are tested apart, so that they change no studied condition's q."""
    return sheet.persona_group if sheet.persona_group in (CONTROL, PLACEBO) else "studied"
