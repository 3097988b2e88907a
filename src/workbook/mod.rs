//! The cells of an xlsx, xls or ods workbook, as text.

mod guard;
mod size;

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Ods, Range, Reader, SheetType, Xls, XlsError, XlsOptions, Xlsx};
use serde::Serialize;
use zip::ZipArchive;

use size::{Allowance, BYTES_IN_A_CELL};

#[derive(Debug, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Error {
    WorkbookTooLarge { limit: usize },
    WorkbookUnreadable,
}

/// A tab's name, and its rows that are not empty, each after its number from 1.
pub type Tab = (String, Vec<(usize, Vec<String>)>);

/// Every tab, in order. Neither the unpacked files nor the cells may pass `limit` bytes.
pub fn read(data: &[u8], limit: usize) -> Result<Vec<Tab>, Error> {
    // calamine indexes by numbers that a damaged file gives it.
    guard::catch_quietly(|| {
        if !data.starts_with(b"PK") {
            return read_xls(data, limit);
        }
        let mut archive = ZipArchive::new(Cursor::new(data)).map_err(unreadable)?;
        size::check_unpacked(&mut archive, limit)?;
        let Ok(content) = archive.by_name("content.xml") else { return read_xlsx(data, limit) };
        size::check_ods_grids(content, limit)?;
        read_grids(Ods::new(Cursor::new(data)).map_err(unreadable)?, limit)
    })
    .map_err(unreadable)?
}

fn unreadable<Cause>(_: Cause) -> Error {
    Error::WorkbookUnreadable
}

/// Cell by cell, so that the space between far cells costs nothing.
fn read_xlsx(data: &[u8], limit: usize) -> Result<Vec<Tab>, Error> {
    let mut book = Xlsx::new(Cursor::new(data)).map_err(unreadable)?;
    let (mut tabs, mut allowance) = (Vec::new(), Allowance::new(limit));
    for sheet in book.sheets_metadata().to_vec() {
        let mut rows = Rows::default();
        if sheet.typ == SheetType::WorkSheet {
            let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(unreadable)?;
            while let Some(cell) = cells.next_cell().map_err(unreadable)? {
                let ((row, column), value) = (cell.get_position(), cell.get_value().clone());
                rows.put(row as usize, column as usize, &value.into(), &mut allowance)?;
            }
        }
        tabs.push(rows.named(sheet.name));
    }
    Ok(tabs)
}

fn read_xls(data: &[u8], limit: usize) -> Result<Vec<Tab>, Error> {
    let mut options = XlsOptions::default();
    options.max_cells = limit / BYTES_IN_A_CELL;
    match Xls::new_with_options(Cursor::new(data), options) {
        Ok(book) => read_grids(book, limit),
        Err(XlsError::CellLimitExceeded { .. }) => Err(Error::WorkbookTooLarge { limit }),
        Err(_) => Err(Error::WorkbookUnreadable),
    }
}

fn read_grids<'a>(
    mut book: impl Reader<Cursor<&'a [u8]>>,
    limit: usize,
) -> Result<Vec<Tab>, Error> {
    let (mut tabs, mut allowance) = (Vec::new(), Allowance::new(limit));
    for name in book.sheet_names() {
        let grid: Range<Data> = book.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = grid.start().unwrap_or_default();
        let mut rows = Rows::default();
        for (row, column, value) in grid.used_cells() {
            rows.put(top as usize + row, left as usize + column, value, &mut allowance)?;
        }
        tabs.push(rows.named(name));
    }
    Ok(tabs)
}

#[derive(Default)]
struct Rows(BTreeMap<usize, Vec<String>>);

impl Rows {
    fn put(
        &mut self,
        row: usize,
        column: usize,
        value: &Data,
        allowance: &mut Allowance,
    ) -> Result<(), Error> {
        let text = as_text(value);
        if !text.is_empty() {
            let cells = self.0.entry(row + 1).or_default();
            let width = cells.len().max(column + 1);
            allowance.spend((width - cells.len()) * BYTES_IN_A_CELL + text.len())?;
            cells.resize(width, String::new());
            cells[column] = text;
        }
        Ok(())
    }

    fn named(self, name: String) -> Tab {
        (name, self.0.into_iter().collect())
    }
}

fn as_text(value: &Data) -> String {
    match value {
        // A spreadsheet shows 15 digits, which hides the rounding in a formula's result.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::DateTime(serial) => match serial.as_datetime() {
            Some(moment) => iso(&format!("{}T{}", moment.date(), moment.time())),
            None => serial.to_string(),
        },
        Data::DateTimeIso(moment) => iso(moment),
        _ => value.to_string().trim().to_owned(),
    }
}

fn iso(moment: &str) -> String {
    moment.trim_end_matches("T00:00:00").to_owned()
}
