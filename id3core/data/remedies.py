"""Which options may turn a refused file into a table."""

from contextlib import suppress

from id3core.data.forms import workbook
from id3core.words import InputError, Message

_BY_OPTION = {
    "header": "no_rows no_class no_attribute classes",
    "separator": "one_column too_many_cells too_few_cells uneven_first open_quote columns list_syntax",
    "encoding": "wrong_encoding not_a_table one_column",
    "target": "no_class no_attribute classes",
}


def remedies(refusal: Message, data: bytes) -> set[str]:
    """Another sheet may cure anything, so that is not among them: see `sheets`."""
    cause = refusal.key.rpartition(".")[2]
    options = {option for option, causes in _BY_OPTION.items() if cause in causes.split()}
    return options - {"separator", "encoding"} if data.startswith(workbook.SIGNATURES) else options


def sheets(data: bytes) -> tuple[str, ...]:
    """A workbook's sheets, if it opens at all."""
    if data.startswith(workbook.SIGNATURES):
        with suppress(InputError):
            return workbook.read(data, None).origin.sheets
    return ()
