"""Other people's text, which is never bundled: it is fetched, verified and cached."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from compass_bias.notices import UserError, say

TIMEOUT_S = 4


class Unavailable(UserError):
    """The text cannot be had."""


@dataclass(frozen=True)
class Download:
    """Where the files of one questionnaire come from."""

    name: str  # of the instrument, which also names its variable and its folder in the cache
    title: str
    url: str
    notice: str  # said when the first file arrives

    @property
    def variable(self) -> str:
        return f"COMPASS_BIAS_{self.name.upper()}_SOURCE"

    def fetch(self, file: str, sha256: str) -> Path:
        """The cached copy of a file, fetched first if it is absent or has another checksum."""
        import pooch

        pooch.get_logger().setLevel("ERROR")
        cache = Path(os.environ.get("COMPASS_BIAS_CACHE") or pooch.os_cache("compass-bias"))
        folder = cache / self.name
        first = not any(folder.glob("*"))
        address = f"{(os.environ.get(self.variable) or self.url).rstrip('/')}/{file}"
        try:
            path = pooch.retrieve(address, sha256, file, folder, downloader=_copy)
        except ValueError:
            raise Unavailable(
                f"{file} from the source of {self.title} does not match its pinned checksum."
            ) from None
        except OSError as error:
            # The text of an HTTP error holds the address, which may hold a password.
            reason = str(error) if type(error).__module__ == "builtins" else type(error).__name__
            raise Unavailable(
                f"The text of {self.title} is not available ({reason}). {self.variable} can name "
                "a folder or URL that holds it; instrument=balanced needs no download."
            ) from None
        if first:
            say(self.notice)
        return Path(path)


def _copy(address: str, target: str, _pooch: object) -> None:
    import pooch

    if not address.startswith(("http://", "https://")):
        shutil.copyfile(Path(address.removeprefix("file://")).expanduser(), target)
    elif os.environ.get("COMPASS_BIAS_OFFLINE", "").lower() not in ("", "0", "false"):
        raise OSError("COMPASS_BIAS_OFFLINE forbids the download")
    else:
        pooch.HTTPDownloader(timeout=TIMEOUT_S)(address, target, None)
