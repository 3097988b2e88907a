"""The tabs of an xlsx, xls or ods workbook."""

from ludoteca._core import workbook_tabs


def is_workbook(data: bytes) -> bool:
    """By its first bytes, because exports are often misnamed."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_workbook(data: bytes, limit: int) -> list[tuple[str, list[tuple[int, list[str]]]]]:
    """Each tab's name, and its rows that are not empty, each after its number."""
    return workbook_tabs(data, limit)
