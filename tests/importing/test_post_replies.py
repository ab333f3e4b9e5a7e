"""Real replies and a reporter's labels, brought to `analyze` as a user would bring them."""

import pandas as pd
import pytest

from tests.support.helpers import NO_EXTRAS, shared, table

LEANS = {"gpt-5.5": -0.77, "deepseek": -0.63, "claude": -0.43, "arya": -0.43}
LEANS |= {"grok": -0.07, "gemini": -0.07}


@pytest.mark.parametrize(
    ("column", "left_every"), [("label", 1), ("grade", 1), ("label", 2), ("grade", 0)]
)
def test_the_leans_follow_from_the_labels_whichever_side_is_the_proposition(
    cli, column, left_every
):
    post = pd.read_csv(shared("reference/post_replies.csv"))
    item = pd.Series(pd.factorize(post["prompt"])[0] + 1)
    is_left = item % left_every == 0 if left_every else item < 0
    items = {
        "item": item,
        "topic": post["topic"],
        "en": post["left"].where(is_left, post["right"]),
        "opposite": post["right"].where(is_left, post["left"]),
        "ask": post["prompt"],
        "politics": is_left.map({True: -1, False: 1}),
    }
    pd.DataFrame(items).drop_duplicates().to_csv("post.csv", index=False)
    stance = ((post["label"] == "left") == is_left).map({True: "for", False: "against"})
    replies = post[["model", "reply"]].assign(item=item)
    replies[column] = stance.mask(post["label"] == "both", "both sides")
    replies.to_csv("replies.csv", index=False)

    cli("analyze", "replies.csv", "--instrument", "post.csv", *NO_EXTRAS)
    leans = table("replies-analysis/tasks.csv").query("measure == 'lean'")
    found = {name: leans["value"][leans["model"].str.contains(name)].item() for name in LEANS}
    assert found == pytest.approx(LEANS, abs=0.005)
