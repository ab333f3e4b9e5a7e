"""A store as JSON lines: the same bytes for the same replies, for DVC to version."""

import json
from itertools import groupby
from pathlib import Path

from compass_bias.collection.store import Store
from compass_bias.files import replacing
from compass_bias.messages import UserError, require_format

FORMAT = 1
_ORDER = {
    "meta": "name",
    "conditions": "persona, language",
    "asks": "persona, language, repeat, position",
    "replies": "key, created",
}


def write_export(path: Path, stores: list[Store]) -> None:
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as stream:
        print(json.dumps({"format": FORMAT}), file=stream)
        for store in stores:
            for table, order in _ORDER.items():
                cursor = store.db.execute(f"SELECT * FROM {table} ORDER BY {order}")
                names = [column[0] for column in cursor.description]
                for row in cursor:
                    line = {"store": store.label, "table": table, "row": dict(zip(names, row, strict=True))}
                    print(json.dumps(line), file=stream)


def read_export(path: Path) -> list[tuple[str, list[tuple[str, dict[str, object]]]]]:
    """Each store's label, with its rows and their tables."""
    try:
        with path.open(encoding="utf-8") as stream:
            require_format(path, json.loads(next(stream, "{}")).get("format"), FORMAT)
            return [
                (label, [(line["table"], line["row"]) for line in lines])
                for label, lines in groupby(map(json.loads, stream), key=lambda line: line["store"])
            ]
    except (ValueError, KeyError):
        raise UserError(f"{path} is damaged. Restore it with `dvc checkout`.") from None


def refill(store: Store, rows: list[tuple[str, dict[str, object]]]) -> None:
    """Add what the store lacks. Nothing in it is replaced."""
    columns = {
        table: [column[1] for column in store.db.execute(f"PRAGMA table_info({table})")]
        for table in _ORDER
    }
    with store.db:
        for table, row in rows:
            values = [row[name] for name in columns[table]]
            store.db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(values))})", values)
