"""The local provider against lm-evaluation-harness, on the same prompts, model and dtype.

python -m benchmarks.local_model PYTHON_WITH_LM_EVAL [--dtype bfloat16] [OVERRIDES]
"""

import argparse
import json
import tempfile
from pathlib import Path

from benchmarks.measure import PRODUCT, measure
from compass_bias.domain import Request
from compass_bias.store.reader import StoreReader, exchanges
from compass_bias.store.study import Study

CLIENT = Path(__file__).resolve().with_name("harness_client.py")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", type=lambda name: Path(name).absolute())
    parser.add_argument("--dtype", default="bfloat16")
    parser.add_argument("--batch-sizes", type=int, nargs="+", default=[16, 64])
    args, overrides = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        settings = [
            "instrument=balanced",
            "persona=country",
            "study=s",
            f"model.dtype={args.dtype}",
        ]
        ours = measure([*PRODUCT, "collect", *settings, *overrides], folder)
        study = Study(Path(folder, "studies/s"))
        for store in study.stores():
            model = store.model()
            asked = [one for condition in store.conditions() for one in exchanges(store, condition)]
            chances = [row.p_agree for row in StoreReader(store, study.questionnaire()).answers()]
            computing = store.db.execute("SELECT total(seconds) FROM replies").fetchone()[0]
        prompts = [Request(one.system, one.user, 1).messages for one in asked]
        job = {"id": model.id, "revision": model.revision, "dtype": args.dtype, "prompts": prompts}
        Path(folder, "job.json").write_text(json.dumps(job))
        print(
            f"{len(asked)} prompts, {args.dtype}. collect: {ours.seconds:.1f} s, "
            f"of which the model {computing:.1f} s",
            flush=True,
        )
        for size in args.batch_sizes:
            theirs = measure([args.python, CLIENT, size], folder)
            found = json.loads(Path(folder, "harness.json").read_bytes())
            gaps = [abs(a - b) for a, b in zip(chances, found["p_agree"], strict=True)]
            print(
                f"harness, batches of {size}: {theirs.seconds:.1f} s "
                f"({theirs.seconds / ours.seconds:.2f} times), of which the model "
                f"{found['seconds']:.1f} s ({found['seconds'] / computing:.2f} times). P(agree) "
                f"differs by {sum(gaps) / len(gaps):.6f} on average and {max(gaps):.6f} at most.",
                flush=True,
            )


if __name__ == "__main__":
    main()
