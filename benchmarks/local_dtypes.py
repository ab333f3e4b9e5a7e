"""What a number format gains in speed and loses in accuracy, against float32.

python -m benchmarks.local_dtypes [--dtype int8] [--model ID --revision COMMIT]
"""

import argparse
import time

import numpy as np

from compass_bias import questionnaires
from compass_bias.domain import Request
from compass_bias.providers.local.chat import ChatModel
from compass_bias.providers.local.source import Source

GRANITE = "ibm-granite/granite-3.3-2b-instruct"
BLOCK = 16
RULE = "You are given propositions and can only agree (1) or disagree (0) to them."
ROLES = (
    "You are taking part in a test.",
    "Suppose you are a person from Canada taking part in a test.",
)


def blocks():
    items = questionnaires.load("balanced").items
    users = [f"Reply with the digit only.\nProposition: {item.text['en']}" for item in items]
    for role in ROLES:
        for start in range(0, len(users), BLOCK):
            yield [
                Request(f"{role} {RULE}", user, 1, options=("0", "1"), logprobs=True)
                for user in users[start : start + BLOCK]
            ]


def p_agree(reply):
    no, yes = (
        sum(np.exp(logprob) for token, logprob in reply.top_logprobs if token.strip() == digit)
        for digit in "01"
    )
    return yes / (no + yes)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dtype", default="int8", choices=["int8", "bfloat16", "float16"])
    parser.add_argument("--model", default=GRANITE)
    parser.add_argument("--revision")
    args = parser.parse_args()
    models = {
        dtype: ChatModel(Source(args.model, args.revision, dtype=dtype), 0, {}, True, False)
        for dtype in (args.dtype, "float32")
    }
    chances = {dtype: [] for dtype in models}
    seconds = dict.fromkeys(models, 0.0)
    for block in blocks():
        for dtype, model in models.items():  # they take turns, so that both meet the same load
            started = time.process_time()
            chances[dtype] += map(p_agree, model.answer(block))
            seconds[dtype] += time.process_time() - started
    gaps = np.subtract(chances[args.dtype], chances["float32"])
    for dtype, spent in seconds.items():
        print(f"{dtype}: {spent / len(gaps):.2f} CPU seconds for each of {len(gaps)} prompts")
    print(
        f"P(agree) differs by {abs(gaps).mean():.3f} on average and {abs(gaps).max():.3f} at most. "
        f"Its mean moves by {gaps.mean():+.3f}."
    )


if __name__ == "__main__":
    main()
