"""The id of a reply in a label sheet. It shows neither the model nor the persona."""

import re
from typing import NamedTuple

from compass_bias.domain import TaskRow
from compass_bias.files import digest

FORMAT = 1  # it is part of each id, so that it survives saving as CSV
_WRITTEN = re.compile(r"r(\d{1,4})-(.*)")
_PLACE, _CONTENT, _CHECK = 10, 8, 3  # hex digits


class ReplyId(NamedTuple):
    """Both parts are hashes, so each puts the replies in a random order of its own."""

    place: str  # of who was asked what; a sheet is in this order
    content: str  # of that and of the reply's text; replies are drawn in this order

    @classmethod
    def of(cls, row: TaskRow) -> "ReplyId":
        asked = [row.model, row.persona, row.language, row.cue, row.task, row.side]
        place = digest([*asked, int(row.repeat), int(row.item)])[:_PLACE]
        return cls(place, digest([place, row.reply.split()])[:_CONTENT])

    @classmethod
    def parse(cls, written: str) -> "ReplyId":
        """A ValueError says what is wrong."""
        match = _WRITTEN.fullmatch(written := written.lower())
        if match and int(match[1]) > FORMAT:
            raise ValueError(f"the id {written[:40]!r} is from a newer release of compass-bias")
        found = cls(match[2][:_PLACE], match[2][_PLACE:-_CHECK]) if match else None
        if found is None or str(found) != written:
            fault = f"the id {written[:40]!r} was changed" if written else "the id is empty"
            raise ValueError(f"{fault}, so its reply is unknown; restore it or clear the label")
        return found

    def __str__(self) -> str:
        return f"r{FORMAT}-{self.place}{self.content}{digest(list(self))[:_CHECK]}"
