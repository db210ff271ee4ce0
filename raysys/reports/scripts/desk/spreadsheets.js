// Write rows of texts, numbers and nulls as CSV or XLSX. In both, no text can become a formula.

const XLSX_CELL = 32767; // characters
const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";
const SCHEMAS = "http://schemas.openxmlformats.org";
const FORMULA = /^(?![-+]?[\d.]*$)\s*[=+\-@]/; // as in essays/writers.py

/** Return a CSV file. It starts with a byte-order mark, by which Excel knows UTF-8. */
function csvFile(rows) {
  const lines = rows.map((row) => `${row.map(csvCell).join(",")}\r\n`);
  return new Blob(["\ufeff", ...lines], { type: "text/csv" });
}

function csvCell(value) {
  if (typeof value !== "string") return value ?? "";
  const text = FORMULA.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Return a workbook of one sheet, whose first row stays in view. */
function xlsxFile(rows) {
  const sheetRows = rows.map((row, index) => {
    const cells = row.map((value, column) => xlsxCell(value, `${columnLetters(column)}${index + 1}`));
    return `<row r="${index + 1}">${cells.join("")}</row>`;
  });
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Default Extension="xml" ContentType="application/xml"/>
      <Override PartName="/xl/workbook.xml" ContentType="${XLSX_TYPE}.sheet.main+xml"/>
      <Override PartName="/xl/worksheets/sheet1.xml" ContentType="${XLSX_TYPE}.worksheet+xml"/></Types>`,
    "_rels/.rels": relationship("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": relationship("worksheet", "worksheets/sheet1.xml"),
    "xl/workbook.xml": `<workbook xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${SCHEMAS}/officeDocument/2006/relationships">
      <bookViews><workbookView/></bookViews><sheets><sheet name="gradebook" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/worksheets/sheet1.xml": `<worksheet xmlns="${SCHEMAS}/spreadsheetml/2006/main">
      <sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
      <cols><col min="1" max="${rows[0].length}" width="18" customWidth="1"/></cols>
      <sheetData>${sheetRows.join("")}</sheetData></worksheet>`,
  };
  return new Blob(zipped(parts), { type: `${XLSX_TYPE}.sheet` });
}

/** Return the part of a workbook that points to another of its parts. */
function relationship(kind, target) {
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">
    <Relationship Id="rId1" Type="${SCHEMAS}/officeDocument/2006/relationships/${kind}" Target="${target}"/></Relationships>`;
}

function xlsxCell(value, place) {
  if (value === null || value === "") return "";
  if (typeof value === "number") return `<c r="${place}"><v>${value}</v></c>`;
  return `<c r="${place}" t="inlineStr"><is><t xml:space="preserve">${xlsxText(value.slice(0, XLSX_CELL))}</t></is></c>`;
}

/** Escape a text for a cell. What XML cannot hold is written as _xHHHH_, and so a text that looks so is escaped too. */
function xlsxText(text) {
  const asCode = (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
  const asReference = (character) => `&#${character.charCodeAt(0)};`;
  return text
    .replace(/_(?=x[\dA-Fa-f]{4}_)|[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g, asCode)
    .replace(/[&<>\r]/g, asReference);
}

/** Return A for column 0, and AA for 26. */
function columnLetters(column) {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const before = column < alphabet.length ? "" : columnLetters(Math.floor(column / alphabet.length) - 1);
  return before + alphabet[column % alphabet.length];
}
