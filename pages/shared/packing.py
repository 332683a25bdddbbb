"""A small table as one parameter of a URL. Teachers store these links: a new format needs a new version.

Version 1 is "1." and then URL-safe Base64, unpadded, of zlib's compression of the JSON `[name, rows]`. The
first row is the header, and every cell is text.
"""

import base64
import json
import zlib

from id3core.data import typed
from id3core.data.grid import Grid
from id3core.words import InputError
from pages.shared.work import OWN, Source

VERSION = "1"
MOST_PACKED = 6_000  # characters; many servers and proxies refuse an address of over 8,000
MOST_UNPACKED = 100_000  # bytes
LONGEST_NAME = 80


def pack(name: str, cells: Grid) -> str:
    if typed.characters(cells) <= MOST_UNPACKED:
        plain = json.dumps(
            [name[:LONGEST_NAME], typed.sheet(cells)], ensure_ascii=False, separators=(",", ":")
        )
        data = plain.encode(errors="replace")
        packed = f"{VERSION}.{base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip('=')}"
        if len(data) <= MOST_UNPACKED and len(packed) <= MOST_PACKED:
            return packed
    raise InputError("app.link.too_large")


def unpack(packed: str) -> Source:
    """Raises ValueError or TypeError for anything that `pack` could not have made."""
    version, _, text = packed.partition(".")
    if version != VERSION or len(packed) > MOST_PACKED:
        raise ValueError("unknown version, or too long")
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(text + "=="), MOST_UNPACKED + 1)
    except zlib.error as error:
        raise ValueError("not compressed") from error
    if not inflater.eof or len(data) > MOST_UNPACKED:  # the end holds the checksum
        raise ValueError("cut short, or too large")
    name, rows = json.loads(data)
    name = str.encode(name, errors="replace").decode()[:LONGEST_NAME]
    return Source(OWN, name, typed.dumps(typed.checked(rows)), is_typed=True, packed=packed)
