"""Fetches the public data sets. Archives stay packed: `prepare` reads them as they are."""

import logging
import os
import re
import time
from pathlib import Path

import requests
from tqdm import tqdm

from data_prep.errors import UigroundError
from data_prep.io.files import write_text
from data_prep.readers.subtokens import VOCABULARY_FILE

_RICO = "https://storage.googleapis.com/crowdstf-rico-uiuc-4540/rico_dataset_v0.1"
_GITHUB = "https://raw.githubusercontent.com"
_SETS = f"{_GITHUB}/google-research-datasets"
_SEQ2ACT = f"{_GITHUB}/google-research/google-research/master/seq2act/data_generation"
_PIXELHELP = f"{_SETS}/seq2act/133daa81b4007a2a7338692ca0968d8c43790bd6/data/pixel_help"
_REFEXP = f"{_SETS}/uibert/eceafbde7567959899bfb7f8d9e6fd71a52aaa12/ref_exp"
_ANNOTATIONS = f"{_SETS}/screen_annotation/053a4a1c4737969def99fd36084d7adf3715798f"
_SCREEN_LIST = f"{_SEQ2ACT}/filter_24598.txt"

ADDRESSES = {
    "rico": [_SCREEN_LIST, f"{_RICO}/unique_uis.tar.gz"],
    "pixelhelp": [
        f"{_SEQ2ACT}/{VOCABULARY_FILE}",
        *(f"{_PIXELHELP}/pixel_help_{shard}.tfrecord" for shard in range(10)),
    ],
    "refexp": [f"{_REFEXP}/{split}.tfrecord" for split in ("train", "dev", "test")],
    "screen_annotation": [
        _SCREEN_LIST,
        *(f"{_ANNOTATIONS}/{split}.csv" for split in ("train", "valid", "test")),
    ],
}

_TIMEOUT_SECONDS = 30
_PAUSES_SECONDS = (0.5, 2.0)
_CHUNK = 2**16

log = logging.getLogger(__name__)


class _Interrupted(Exception):
    """A failure that trying again may mend."""


def download(name: str, folder: Path, mirror: str | None = None) -> list[Path]:
    """Fetch what `folder` still lacks of a data set, and return the paths of all its files.

    A `mirror` is the address of a folder that holds the same files under the same names.
    """
    if name not in ADDRESSES:
        raise UigroundError(f"data={name} cannot be downloaded; these can: {', '.join(ADDRESSES)}")
    if mirror is not None and not re.match(r"https?://[^/]", mirror):
        raise UigroundError(
            f"mirror={mirror} is not an address that starts with http:// or https://"
        )
    paths = []
    for address in ADDRESSES[name]:
        paths.append(path := folder / address.rpartition("/")[2])
        if path.exists():
            log.info("%s is already there", path)
        else:
            _fetch(f"{mirror.rstrip('/')}/{path.name}" if mirror else address, path)
    return paths


def _fetch(address: str, path: Path) -> None:
    """Try until three attempts in a row bring nothing new."""
    part = path.with_name(f"{path.name}.part")
    pauses, furthest = list(_PAUSES_SECONDS), _size(part)
    while True:
        try:
            return _attempt(address, part, path)
        except (_Interrupted, requests.RequestException) as error:
            if _size(part) > furthest:
                pauses, furthest = list(_PAUSES_SECONDS), _size(part)
            if not pauses:
                raise UigroundError(
                    f"cannot download {address}: {_cause(error)}. "
                    f"Run the command again with out={path.parent} to go on from here"
                ) from error
            time.sleep(pauses.pop(0))
        except OSError as error:
            raise UigroundError(f"cannot write {path}: {error.strerror}") from error


def _attempt(address: str, part: Path, path: Path) -> None:
    """Add to `part`, and rename it to `path` once it is whole."""
    # Names the version that `part` is the start of; of another, the server sends the whole file.
    version = part.with_name(f".{part.name}.version")
    start = _size(part)
    headers = {"Accept-Encoding": "identity"}
    if start:
        headers["Range"] = f"bytes={start}-"
        if _size(version):
            headers["If-Range"] = version.read_text(encoding="utf-8")
    with requests.get(address, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS) as reply:
        sent = reply.headers.get("Content-Range", "")
        is_whole = reply.status_code == 416 and sent == f"bytes */{start}"
        if not is_whole:
            if reply.status_code in (206, 416) and not sent.startswith(f"bytes {start}-"):
                part.unlink(missing_ok=True)
                raise _Interrupted("the server sent the wrong part of the file")
            _check(reply, address)
            if reply.status_code != 206:
                part.unlink(missing_ok=True)
                write_text(version, _version(reply))
            _append(reply, part, path.name)
    part.replace(path)
    version.unlink(missing_ok=True)


def _check(reply: requests.Response, address: str) -> None:
    answer = f"the server answered {reply.status_code} {reply.reason}"
    if reply.status_code >= 500 or reply.status_code == 429:
        raise _Interrupted(answer)
    if reply.status_code not in (200, 206):
        raise UigroundError(f"cannot download {address}: {answer}; mirror= names another place")
    if reply.headers.get("Content-Type", "").startswith("text/html"):
        raise UigroundError(
            f"cannot download {address}: a web page came in its place, "
            "perhaps your network's sign-in page"
        )


def _append(reply: requests.Response, part: Path, label: str) -> None:
    start, length = _size(part), reply.headers.get("Content-Length", "")
    whole = reply.headers.get("Content-Range", "").rpartition("/")[2]
    total = int(whole) if whole.isdecimal() else start + int(length) if length.isdecimal() else None
    bar = tqdm(desc=label, initial=start, total=total, unit="B", unit_scale=True, delay=1)
    with bar, part.open("ab") as stream:
        for chunk in reply.iter_content(_CHUNK):
            bar.update(stream.write(chunk))
        stream.flush()
        os.fsync(stream.fileno())
    if _size(part) < (total or 1):
        raise _Interrupted("the connection broke off")


def _version(reply: requests.Response) -> str:
    """If-Range takes no weak tag."""
    tag = reply.headers.get("ETag", "")
    return tag if tag.startswith('"') else reply.headers.get("Last-Modified", "")


def _cause(error: Exception) -> str:
    if isinstance(error, requests.exceptions.SSLError):
        return "no secure connection could be made (behind a proxy, set REQUESTS_CA_BUNDLE)"
    if isinstance(error, requests.ConnectionError | requests.Timeout):
        return "no connection to the server (is this machine offline?)"
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return "the connection broke off"
    return str(error)


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0
