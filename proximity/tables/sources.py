"""From a path or an open file to its bytes, and from bytes to text."""

import gzip
import io
import os
import re
import unicodedata
import zlib
from pathlib import Path
from typing import IO

from proximity.errors import InputError, quoted
from proximity.tables.limits import MOST_BYTES
from proximity.tables.options import ReadingError

Source = str | os.PathLike[str] | IO[bytes] | IO[str]
_GZIP = b"\x1f\x8b"
_INVISIBLE = "\ufeff\u200b\x1a"  # a byte-order mark, a space of no width, DOS's end of file
_WIDE = re.compile("[０-９Ａ-Ｚａ-ｚ．－]+")
_OTHER_FORMAT = re.compile(
    r'\s*(%PDF|<\?xml|<!doctype|<html|<table|(\[\s*)?\{\s*"[^"]*"\s*:)', re.I
)


def _stored(source: Source) -> bytes | str:
    if not isinstance(source, str | os.PathLike) and not hasattr(source, "read"):
        raise InputError("Give a path or an open file. For text in memory, use io.StringIO.")
    try:
        if not isinstance(source, str | os.PathLike):
            return source.read(MOST_BYTES + 1)
        with Path(source).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot read {str(source)[:200]}: {reason}.") from None


def content_of(source: Source) -> bytes | str:
    """What a file holds, unpacked if it is gzip."""
    content, subject = _stored(source), "The file"
    if isinstance(content, bytes) and content.startswith(_GZIP) and len(content) <= MOST_BYTES:
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MOST_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise InputError("This gzip file is damaged or cut short.") from None
        subject = "Unpacked, the file"
    if len(content) > MOST_BYTES:
        raise InputError(f"{subject} is larger than the limit of {MOST_BYTES // 10**6} MB.")
    return content


def _decoded(content: bytes, encoding: str | None) -> tuple[str, str | None]:
    if encoding is None:
        from bs4.dammit import UnicodeDammit

        result = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"])
        if result.contains_replacement_characters:  # different labels could then read alike
            raise ReadingError(
                "The file's letters cannot be read. Name its encoding, or save it as “CSV UTF-8”.",
                "encoding",
            )
        return result.unicode_markup or "", result.original_encoding
    try:
        return content.decode(encoding), encoding
    except (LookupError, TypeError):
        raise ReadingError(f"There is no encoding {quoted(encoding)}.", "encoding") from None
    except ValueError:
        raise ReadingError(f"The file is not in {quoted(encoding)}.", "encoding") from None


def one_spelling(text: str) -> str:
    """Text with its accents composed, and the wide letters of East Asian keyboards made narrow."""
    if text.isascii():
        return text
    narrow = _WIDE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", narrow)


def text_of(content: bytes | str, encoding: str | None) -> tuple[str, str | None]:
    """The text, with one kind of line end and one spelling of each accent, and its encoding."""
    if not content:
        raise InputError("There is no data here.")
    text, encoding = (content, None) if isinstance(content, str) else _decoded(content, encoding)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise ReadingError(
            f"Line {line} holds a NUL byte, so this is neither plain text nor a workbook. Save it "
            "as “CSV UTF-8” or as xlsx. Or name its encoding, such as utf-16-le.",
            "encoding",
        )
    for character in _INVISIBLE:
        text = text.replace(character, "")
    if _OTHER_FORMAT.match(text):
        raise InputError("This is a web page, XML, JSON or PDF. Save the table as CSV or xlsx.")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return one_spelling(text), encoding
