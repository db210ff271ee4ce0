// "How the file is read": a spreadsheet's first rows, and her choice of its sheet, columns and encoding.

const COLUMN_CHOICES = ["text_column", "name_column", "id_column", "prompt_column"];

/** Return what she has chosen. What she left to us is not in it. */
function readingChoices() {
  const chosen = [...COLUMN_CHOICES, "sheet", "encoding"].filter((id) => byId(id).value);
  return Object.fromEntries(chosen.map((id) => [id, byId(id).value]));
}

/** Forget all choices, which were about another file. */
function resetReading() {
  resetColumns();
  byId("sheet").replaceChildren();
  byId("encoding").selectedIndex = 0;
  byId("reading").hidden = true;
}

function resetColumns() {
  for (const id of COLUMN_CHOICES) byId(id).replaceChildren();
  byId("preview").replaceChildren();
}

/** Show a preview, as serving/preview.py describes it. It is unfolded if she has something to decide. */
function showReading(preview, { isInDoubt }) {
  byId("reading").hidden = !preview;
  if (!preview) return;
  byId("reading").open = isInDoubt;

  const sheets = preview.sheets.map((name) => new Option(name, name));
  offer("sheet", "The one with the essays", sheets.length > 1 ? sheets : []);
  for (const id of COLUMN_CHOICES) {
    const isOffered = id in preview.used;
    const options = isOffered ? preview.columns.map((column) => new Option(column.heading, column.value)) : [];
    const used = (preview.used[id] ?? []).map((index) => preview.columns[index]?.heading).join(" + ");
    offer(id, used && !byId(id).value ? `Found: ${used}` : "Not chosen", options);
  }
  byId("encoding").parentNode.hidden = !preview.has_encoding;
  byId("preview").hidden = !preview.columns.length;
  byId("preview").replaceChildren(previewTable(preview));
}

/** Fill a list with `options` after one that leaves the choice to us. Her choice stays if it is among them. */
function offer(id, leftToUs, options) {
  const select = byId(id);
  const chosen = select.value;
  select.replaceChildren(new Option(leftToUs, ""), ...options);
  if (options.some((option) => option.value === chosen)) select.value = chosen;
  select.parentNode.hidden = !options.length;
}

function previewTable(preview) {
  const used = Object.values(preview.used).flat();
  const cell = (tag, text, index) => element(tag, { className: used.includes(index) ? "used" : "" }, text);
  const header = element("tr", {}, ...preview.columns.map((column, index) => cell("th", column.heading, index)));
  const rows = preview.rows.map((row) => element("tr", {}, ...row.map((text, index) => cell("td", text, index))));
  return element("table", {}, header, ...rows);
}
