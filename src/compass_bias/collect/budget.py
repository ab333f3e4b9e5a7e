"""The study's hard cap, which counts requests in flight and holds across processes.

Each model's spending is in its own store. `budget.json` holds only what running processes have
claimed, so a process touches it now and then and not for every request. While a process may
yet give some of its claim back, it holds a lock, which tells the others that waiting can help.
"""

from collections.abc import Mapping

from filelock import FileLock

from compass_bias.files import is_locked, read_versioned, slug, write_json
from compass_bias.store.replies import Store
from compass_bias.store.study import Study
from compass_bias.store.tally import losses

FORMAT = 1
SPARE_SHARE = 0.02  # of the cap, claimed ahead of need


class Budget:
    def __init__(self, study: Study, cap: float, own: Mapping[str, Store]) -> None:
        """The caller holds the locks of the `own` stores."""
        self.cap = cap
        self.in_flight = 0
        self.others_may_release = False  # as of the last refusal with nothing in flight
        self._path = study.path / "budget.json"
        self._lock = FileLock(study.path / ".budget.lock")
        self._unsettled = FileLock(
            study.path / f".claim-{slug(min(own, default=''))}.lock", thread_local=False
        )
        self._committed = {label: store.spent() for label, store in own.items()}
        self._claims = dict(self._committed)
        with self._lock:
            claims = self._read()
            settled = {}
            for store in study.stores():
                if store.label not in own:
                    running = (
                        claims.get(store.label, 0.0)
                        if is_locked(store.path.with_suffix(".lock"))
                        else 0.0
                    )
                    settled[store.label] = max(store.spent(), running)
            for label, lost in losses(study).items():  # replies that are gone were still paid for
                settled[label] = settled.get(label, 0.0) + lost.spent
            self._write(settled)

    def spent(self, label: str) -> float:
        """With the requests in flight."""
        return self._committed[label]

    def reserve(self, label: str, amount: float) -> bool:
        if self._committed[label] + amount > self._claims[label] and not self._claim(label, amount):
            return False
        self._committed[label] += amount
        self.in_flight += 1
        return True

    def settle(self, label: str, reserved: float, actual: float) -> None:
        self._committed[label] += actual - reserved
        self.in_flight -= bool(reserved)
        if actual > reserved:
            self.release()  # the server counted more than seemed possible: claim anew

    def release(self) -> None:
        """Give back what was claimed and not spent."""
        with self._lock:
            self._claims = dict(self._committed)
            self._write(self._read())

    def close(self) -> None:
        """Whatever is still claimed stays so, and nobody should wait for it."""
        self._unsettled.release()

    def _claim(self, label: str, amount: float) -> bool:
        with self._lock:
            claims = self._read()
            others = sum(claim for name, claim in claims.items() if name not in self._committed)
            free = self.cap - others - sum(self._committed.values()) - amount
            if free < 0:
                if not self.in_flight:  # whoever waits holds nothing back, so two never deadlock
                    self.release()
                    locks = self._path.parent.glob(".claim-*.lock")
                    self.others_may_release = any(map(is_locked, locks))
                return False
            spare = min(free / 2, self.cap * SPARE_SHARE) / len(self._committed)
            self._claims = {name: spent + spare for name, spent in self._committed.items()}
            self._claims[label] += amount
            self._write(claims)
        return True

    def _read(self) -> dict[str, float]:
        if not self._path.exists():
            return {}
        remedy = "Delete it while no run is going on: the stores know what was spent."
        return dict(read_versioned(self._path, FORMAT, {"claims": dict}, remedy)["claims"])

    def _write(self, claims: dict[str, float]) -> None:
        write_json(self._path, {"format": FORMAT, "claims": claims | self._claims})
        if not self.in_flight and self._claims == self._committed:
            self._unsettled.release()
        elif not self._unsettled.is_locked:
            self._unsettled.acquire()
