import openpyxl
import pytest

from ludoteca import bowling


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (path := tmp_path / "league.csv").write_text(text, encoding="utf-8")
        return bowling.read_sheet(path, **options)

    return read


@pytest.fixture
def read_tabs(tmp_path):
    """Read a workbook with a tab for each keyword. The tab named "hidden" is hidden."""

    def read(merged=(), tabs=None, **contents):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in contents.items():
            tab = book.create_sheet(name)
            tab.sheet_state = "hidden" if name == "hidden" else "visible"
            for row in rows:
                tab.append(row)
        for cells in merged:
            book.worksheets[0].merge_cells(cells)
        book.save(tmp_path / "league.xlsx")
        return bowling.read_sheet(tmp_path / "league.xlsx", tabs=tabs)

    return read
