"""The examples in the manual."""

import re

from tests.support.helpers import ROOT


def blocks(page, heading, language):
    text = (ROOT / "docs" / page).read_text().partition(f"# {heading}\n")[2].partition("\n## ")[0]
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)
