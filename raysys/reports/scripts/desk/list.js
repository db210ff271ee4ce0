// The list of students: their grades, a box for her mark, and sorting, filtering and picking for the printer.

const TABLE = document.querySelector(".students");
const ESSAY_OF_ROW = new Map(ESSAYS.map((essay) => [rowOf(essay), essay]));
const TEXT_ORDER = new Intl.Collator(undefined, { numeric: true });

function rowOf(essay) {
  return byId(`row${essay.row}`);
}

/** Return the essays that the list shows, in its order. */
function listedEssays() {
  return [...TABLE.tBodies[0].rows].filter((row) => !row.hidden).map((row) => ESSAY_OF_ROW.get(row));
}

function drawRow(essay) {
  const row = rowOf(essay);
  const grade = gradeOf(essay);
  const cell = row.querySelector(".grade");
  if (grade) {
    const source = element("small", {}, say(`source_${grade.source}`));
    cell.replaceChildren(element("strong", {}, String(grade.value)), " ", source);
  } else if (isTrusted(essay)) {
    cell.replaceChildren(element("small", {}, say("waiting")));
  } else {
    cell.replaceChildren(say(essay.is_scored ? "read_it" : "not_scored"));
  }
  cell.dataset.value = grade?.value ?? "";
  row.classList.toggle("held", isHeld(essay));
  showMark(row.querySelector("input.mark"), herMark(essay));

  const warnings = [essay.reason, ...openFlags(essay).map((flag) => flagText(essay, flag))].filter(Boolean);
  row.querySelector(".remark").textContent = warnings.join(" ") || (needsOf(essay)[0] ?? "");
}

/** Badge the essays that she is asked to mark and has not. */
function drawSuggestions() {
  for (const badge of TABLE.querySelectorAll(".suggested")) badge.remove();
  for (const essay of suggestedEssays()) {
    if (herMark(essay) !== null) continue;
    rowOf(essay)
      .querySelector("th")
      .append(element("small", { className: "suggested" }, say("suggested")));
  }
}

/** Hide the rows that the filter leaves out. It is not run at every mark, so that no row slips away under her. */
function applyFilter() {
  const suggested = suggestedEssays();
  const isShown = {
    all: () => true,
    held: isHeld,
    suggested: (essay) => suggested.has(essay),
    unmarked: (essay) => herMark(essay) === null,
  }[byId("filter").value];
  for (const essay of ESSAYS) rowOf(essay).hidden = !isShown(essay);
  byId("none-shown").hidden = listedEssays().length > 0;
}

function sortBy(heading) {
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentNode.cells) other.ariaSort = null;
  heading.ariaSort = direction > 0 ? "ascending" : "descending";

  function valueIn(row) {
    const cell = row.cells[heading.cellIndex];
    return cell.dataset.value ?? cell.querySelector("input")?.value ?? cell.firstChild?.textContent ?? "";
  }

  function compare(one, other) {
    const areNumbers = one && other && !Number.isNaN(one - other);
    return areNumbers ? one - other : TEXT_ORDER.compare(one, other);
  }

  const rows = [...TABLE.tBodies[0].rows].sort((one, other) => direction * compare(valueIn(one), valueIn(other)));
  TABLE.tBodies[0].append(...rows);
}

/** Tell the print styles which sheets are picked. */
function drawPicks() {
  let count = 0;
  for (const essay of ESSAYS) {
    const isPicked = rowOf(essay).querySelector(".pick input").checked;
    sheetOf(essay).classList.toggle("picked", isPicked);
    if (isPicked) count += 1;
  }
  document.body.classList.toggle("some-picked", count > 0);
  byId("print-class").textContent = count ? say("print_picked", { count }) : say("print_all");
}

function addRowControls(essay) {
  const name = { name: essay.heading };
  const pick = element("input", { type: "checkbox", ariaLabel: say("pick", name), onchange: drawPicks });
  const mark = element("input", { className: "mark", inputMode: "decimal", ariaLabel: say("your_mark_for", name) });
  mark.addEventListener("change", () => takeEssayMark(essay, mark));
  mark.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter" || !takeEssayMark(essay, mark)) return;
    const listed = listedEssays();
    const next = listed[listed.indexOf(essay) + 1];
    if (next) focusBox(rowOf(next).querySelector("input.mark"));
  });
  rowOf(essay).querySelector(".pick").append(pick);
  rowOf(essay).querySelector(".mark").append(mark);
}

/** Focus a box so that typing replaces what it holds. */
function focusBox(input) {
  input.focus();
  input.select();
}

function startList() {
  ESSAYS.forEach(addRowControls);
  for (const sorter of TABLE.querySelectorAll(".sorter")) {
    sorter.addEventListener("click", () => sortBy(sorter.parentNode));
  }
  byId("filter").value = "all"; // some browsers would restore an earlier choice
  byId("filter").addEventListener("change", applyFilter);
  byId("pick-all").addEventListener("change", ({ target }) => {
    for (const essay of target.checked ? listedEssays() : ESSAYS) {
      rowOf(essay).querySelector(".pick input").checked = target.checked;
    }
    drawPicks();
  });
  byId("print-class").addEventListener("click", () => print());
}
