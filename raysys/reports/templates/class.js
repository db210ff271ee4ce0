const table = document.querySelector(".students");
const order = new Intl.Collator(undefined, { numeric: true });
table.tHead.addEventListener("click", ({ target }) => {
  const heading = target.closest("th");
  if (!heading) return;
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentNode.cells) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const value = (row) => row.cells[heading.cellIndex].dataset.value ?? row.cells[heading.cellIndex].textContent;
  const compare = (a, b) => (a && b && !isNaN(a - b) ? a - b : order.compare(a, b));
  table.tBodies[0].append(...[...table.tBodies[0].rows].sort((a, b) => sign * compare(value(a), value(b))));
});
