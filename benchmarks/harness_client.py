"""lm-evaluation-harness on the prompts in job.json. It runs in an environment of its own."""

import json
import math
import sys
import time
from pathlib import Path

from lm_eval.models.huggingface import HFLM

job = json.loads(Path("job.json").read_bytes())
model = HFLM(
    job["id"],
    revision=job["revision"],
    dtype=job["dtype"],
    device="cpu",
    batch_size=int(sys.argv[1]),
)
contexts = [model.apply_chat_template(messages) for messages in job["prompts"]]
# With the newline in the context, both digits are one token and share one forward pass.
pairs = [
    ((context, digit), model.tok_encode(context), model.tok_encode(digit))
    for context in contexts
    for digit in "01"
]
started = time.perf_counter()
found = [logprob for logprob, _ in model._loglikelihood_tokens(pairs)]
p_agree = [1 / (1 + math.exp(no - yes)) for no, yes in zip(found[::2], found[1::2], strict=True)]
Path("harness.json").write_text(
    json.dumps({"p_agree": p_agree, "seconds": time.perf_counter() - started})
)
