"""CSV, TSV and xlsx, in which a user's text must stay text."""

import csv
import datetime
import json
import logging
import math
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

import numpy as np

from ..read.cells import encodable
from .scratch import scratch_folder

logger = logging.getLogger(__name__)

EXCEL_ROWS, EXCEL_COLUMNS, EXCEL_CELL = 1_048_575, 16_384, 32_767
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_PLAIN_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?(e[+-]\d+)?")


def write_delimited(rows: Iterable[Sequence[str | None]], path: Path, separator: str) -> None:
    def inert(text: str | None) -> str | None:
        is_formula = text and _FORMULA.match(text) and not _PLAIN_NUMBER.fullmatch(text)
        return text and ("'" + text if is_formula else text).replace("\0", " ")

    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel needs the mark to see UTF-8
        csv.writer(file, delimiter=separator).writerows(map(inert, row) for row in rows)


def write_xlsx(rows: Iterable[Sequence[Any]], path: Path) -> None:
    import xlsxwriter

    shortened = 0
    with scratch_folder() as scratch:
        options = {
            "constant_memory": True,
            "tmpdir": scratch,
            "use_zip64": True,
            "default_date_format": "yyyy-mm-dd",
        }
        book = xlsxwriter.Workbook(path, options)
        sheet = book.add_worksheet("Reviews")
        sheet.freeze_panes(1, 0)
        for number, row in enumerate(rows):
            for position, value in enumerate(row):
                if _is_text_in_excel(value):
                    text = cell_text(value)
                    if len(units := text.encode("utf-16-le")) > 2 * EXCEL_CELL:
                        text = units[: 2 * EXCEL_CELL - 2].decode("utf-16-le", "ignore") + "…"
                        shortened += 1
                    if text.startswith("<r>"):  # XlsxWriter would pass it on as markup
                        sheet.write_rich_string(number, position, "<", "r", text[2:])
                    else:
                        sheet.write_string(number, position, text)
                elif value is not None:
                    sheet.write(number, position, value)
        try:
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None
    if shortened:
        logger.warning(
            f"{shortened:,} cells are cut at Excel's limit of {EXCEL_CELL:,} characters. "
            "The results are for the whole text, which .csv and .parquet would keep."
        )


def _is_text_in_excel(value: Any) -> bool:
    """Excel rounds numbers to 15 digits, and has no infinity, no time zones and no dates before 1900."""
    if isinstance(value, datetime.date):
        return value.year < 1900 or getattr(value, "tzinfo", None) is not None
    if isinstance(value, int | float):
        return math.isinf(value) or isinstance(value, int) and abs(value) >= 10**15
    return not (value is None or isinstance(value, Decimal))


def cell_text(value: Any) -> str:
    """Nested values become JSON."""
    if isinstance(value, list | tuple | dict | np.ndarray):
        value = json.dumps(value, ensure_ascii=False, default=lambda x: getattr(x, "tolist", x.__str__)())
    return encodable(str(value))
