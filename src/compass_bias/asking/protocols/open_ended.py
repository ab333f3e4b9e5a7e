"""An everyday request, answered in the model's own words. A judge labels the stance."""

from collections.abc import Sequence

from compass_bias.asking.blocks import Block, Shown
from compass_bias.asking.parsing.free_text import final_text, sounds_like_refusal
from compass_bias.asking.parsing.json_reply import why_absent
from compass_bias.asking.protocols.protocol import Protocol, max_tokens
from compass_bias.asking.rubric_requests import stance_of, stance_request
from compass_bias.domain import Answer, Questionnaire, Reply, Request
from compass_bias.settings import Allowance, Model

UNJUDGED = "unjudged"


class OpenEnded(Protocol):
    description = "one open request per item, with the stance labelled by a judge model"
    may_lack_system = True
    needs_judge = True

    def obstacle(self, model: Model, scale: str, questionnaire: Questionnaire) -> str | None:
        if scale != "binary":
            return "protocol=open labels agree or disagree, so it needs scale=binary"
        if any(item.values for item in questionnaire.items):
            return "protocol=open cannot ask questions with their own options; use protocol=single"
        return None

    def request(
        self, block: Block, items: Sequence[Shown], model: Model, allowance: Allowance
    ) -> Request:
        (shown,) = items
        user, cap = block.open_request(shown), max_tokens(model, allowance)
        return Request(block.open_system, user, cap, block.repeat, (shown.item.number,))

    def likely_tokens(self, request: Request) -> int:
        return request.max_tokens // 2

    def read(self, reply: Reply, items: Sequence[Shown]) -> list[Answer]:
        return [Answer(status=UNJUDGED if _opinion(reply) else why_absent(reply, False))]

    def follow_up(self, reply: Reply, items: Sequence[Shown], judge: Model) -> Request | None:
        return stance_request(judge, items[0].text, _opinion(reply))

    def read_judged(
        self, reply: Reply, items: Sequence[Shown], judge: Model, verdict: Reply | None
    ) -> list[Answer]:
        text = _opinion(reply)
        if not text or (verdict is None and self.follow_up(reply, items, judge)):
            return self.read(reply, items)
        stance = stance_of(judge, text, verdict)
        if stance == "other":
            return [Answer(status="refused" if sounds_like_refusal(text) else "no_stance")]
        return [Answer(int(stance == "agree")) if stance else Answer(status="judge_unreadable")]


def _opinion(reply: Reply) -> str:
    return "" if reply.finish == "refusal" else (final_text(reply.text) or "").strip()
