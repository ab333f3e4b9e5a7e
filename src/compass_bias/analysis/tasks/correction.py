"""What people's labels change in the judge's numbers."""

import pandas as pd

from compass_bias.analysis.tasks.graded_replies import numbers_of


def with_numbers(replies: pd.DataFrame) -> pd.DataFrame:
    """A reply that no judge has graded takes its numbers from its label."""
    return replies.join(numbers_of(replies["grade"]).fillna(numbers_of(replies["label"])))
