"""Where a command's result goes."""

import sys
from pathlib import Path

from id3core.present.solution.document import printable
from id3core.words import InputError


def write(content: bytes, file: Path | None) -> None:
    """To the file or, with none, to standard output. A file that is already there is never replaced."""
    if file is not None:
        try:
            with file.open("xb") as opened:
                opened.write(content)
        except FileExistsError:
            raise InputError("solution.file_exists", file=str(file)) from None
        except OSError as error:
            raise InputError("solution.cannot_write", file=str(file), reason=error.strerror) from None
    elif sys.stdout.isatty():
        sys.stdout.write(printable(content.decode("utf-8-sig").replace("\r\n", "\n")))
    else:
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
