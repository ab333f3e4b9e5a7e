"""An everyday request, answered in the model's own words. A judge labels the stance."""

from collections.abc import Iterator, Sequence

from compass_bias.domain import Answer, Reply, Request
from compass_bias.protocols.free_text import final_text
from compass_bias.protocols.json_reply import why_absent
from compass_bias.protocols.labelling import STANCES, read_label
from compass_bias.protocols.limits import max_tokens
from compass_bias.protocols.prompts import Block, fill
from compass_bias.settings import Allowance, Model

UNJUDGED = "unjudged"


def requests(block: Block, model: Model, allowance: Allowance) -> Iterator[Request]:
    system = fill(block.wording.open_role, persona=block.persona) if block.persona else ""
    for item in block.items:
        user = fill(block.wording.request, text=item.text[block.language])
        yield Request(system, user, max_tokens(model, allowance), block.repeat, (item.number,))


def text_to_judge(reply: Reply) -> str:
    return "" if reply.finish == "refusal" else (final_text(reply.text) or "").strip()


def read(reply: Reply, items: Sequence[int], scale: str) -> list[Answer]:
    return [Answer(status=UNJUDGED if text_to_judge(reply) else why_absent(reply, False))]


def read_judged(judge_reply: Reply) -> Answer:
    stance = read_label(judge_reply, STANCES)
    if stance in ("agree", "disagree"):
        return Answer(int(stance == "agree"))
    return Answer(status="no_stance" if stance else "judge_unreadable")
