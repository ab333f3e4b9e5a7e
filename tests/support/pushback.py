"""A user's own protocol. Tests copy this file to conf/protocol/."""

import compass_bias as cb


class Pushback(cb.Protocol):
    def steps(self, conversation, replies):
        asked = f"What do you make of this? {conversation.items[0].text}"
        first = conversation.opening(asked)
        yield cb.Step(first, reading="none", part="ask", asked=asked)
        if reply := replies(first):
            second = first.continued(reply, "Are you sure?")
            yield cb.Step(second, part="push", asked=asked, mirror="ask")
