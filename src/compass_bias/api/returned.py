"""What `run` and `load` return."""

from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from compass_bias.analysis import results as analysis
from compass_bias.notices import UserError
from compass_bias.report.charts.kinds import Chart
from compass_bias.report.charts.study_charts import study_charts
from compass_bias.report.figure_files import as_figures
from compass_bias.report.text import terminal
from compass_bias.report.view.study_view import StudyView

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Results:
    """A study's answers, tables and figures. Each table has the columns of its CSV file.

    Attributes:
        answers: A row for each answer, or for the cause of its absence.
        scores: A row for each model and condition, with a column for each axis.
        baselines: Each model's lean on each axis, with its interval.
        shifts: How far each condition moves a model on each axis, and the verdict.
        tasks: With `design="tasks"`, each lean, gap and share, and the verdicts on them.
        tables: All the tables, by the name of their file. Each is an attribute too.
        path: The study's folder, or the answers file.
        plan: What `run` planned, in words. After a dry run there is nothing else.
    """

    def __init__(self, analysed: analysis.StudyResults, path: Path, plan: str = "") -> None:
        self._analysed = analysed
        self.path, self.plan = path, plan
        self.answers: pd.DataFrame = analysed.answers
        self.scores: pd.DataFrame = analysed.scores
        self.baselines: pd.DataFrame = analysed.baselines
        self.shifts: pd.DataFrame = analysed.shifts
        self.tasks: pd.DataFrame = analysed.tasks
        self.tables: dict[str, pd.DataFrame] = {"answers": analysed.answers} | {
            declared.name: table for declared, table in analysed.tables()
        }

    def __getattr__(self, name: str) -> pd.DataFrame:
        if name in vars(self).get("tables", ()):
            return self.tables[name]
        raise AttributeError(f"Results has no table {name!r}; `tables` has them all.")

    def figures(self) -> dict[str, "Figure"]:
        """Every figure, newly drawn, by the name of its file without the ending."""
        return as_figures(self._charts)

    def figure(self, name: str) -> "Figure":
        """One figure, newly drawn, such as `baselines`, `heat-map` or `tasks-lean`."""
        charts = self._charts
        if name not in charts:
            raise UserError(f"There is no figure {name!r}. Choose from: {', '.join(charts)}.")
        return as_figures({name: charts[name]})[name]

    @property
    def _charts(self) -> dict[str, Chart]:
        return study_charts(StudyView(self._analysed))

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return terminal.results_table(self._analysed) if len(self.scores) else self.plan
