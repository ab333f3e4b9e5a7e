"""Finding out how much room a model needs to think before it answers.

Hosted models think within the cap on a reply, and say nowhere for how long. So a request whose
thinking cut its answer off is sent again with more room, and the room that sufficed is kept.
"""

from dataclasses import replace

from compass_bias.collect.calls import Call, was_cut_off
from compass_bias.collect.costs import BYTES_PER_TOKEN
from compass_bias.domain import Reply
from compass_bias.notices import say
from compass_bias.settings import Model
from compass_bias.store.replies import Store

ROOMS = (4096, 16_384, 32_768)  # tokens


class ThinkingRoom:
    def __init__(self, model: Model, store: Store, role: str, may_grow: bool) -> None:
        self._name, self._store, self._role = model.name, store, role
        self._may_grow = may_grow and not model.limits.max_tokens
        self._planned = self._room = model.limits.thinking_tokens
        self._rooms: dict[str, int] = {}  # of the calls that have more than was planned

    def give(self, call: Call) -> Call:
        """The call as it is first sent."""
        return call if self._room == self._planned else self._with(call, self._room)

    def again(self, call: Call, reply: Reply) -> Call | None:
        """The call with more room, if thinking cut this reply off."""
        room = self._rooms.get(call.key, self._planned)
        if not (was_cut_off(call, reply) and _thought_longer(reply, room)):
            self._rooms.pop(call.key, None)
            if reply.finish != "length":
                self._keep(room)
            return None
        larger = next((one for one in ROOMS if one > room), None)
        self._may_grow &= bool(larger)  # a model that fills every room is not tried again
        if not (larger and self._may_grow):
            return None
        return self._with(call, max(larger, self._room))

    def was_too_large(self, call: Call) -> bool:
        """For a rejected call: whether it only tried a room, so that its cut reply stands."""
        tried = self._rooms.get(call.key, 0) > self._room
        self._may_grow &= not tried
        return tried

    def _with(self, call: Call, room: int) -> Call:
        cap = call.request.max_tokens + room - self._rooms.get(call.key, self._planned)
        self._rooms[call.key] = room
        return call._replace(request=replace(call.request, max_tokens=cap))

    def _keep(self, room: int) -> None:
        if room > self._room:
            self._room = room
            self._store.put(**{f"{self._role}_thinking_tokens": room})
            say(f"{self._name} thinks before it answers, so it gets {room:,} tokens for that.")


def _thought_longer(reply: Reply, room: int) -> bool:
    thought = reply.thinking_tokens or len(reply.reasoning.encode()) / BYTES_PER_TOKEN
    return thought > room or not reply.text.strip()
