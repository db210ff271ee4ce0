// Going between the class and its essays. The address names the essay that is open, so Back and a reload work.

let openEssay = null;

/** Open an essay, or with null the class. */
function showEssay(essay) {
  location.hash = essay ? `open${essay.row}` : "class"; // no element has this id, so the browser scrolls to none
  followAddress();
}

function followAddress() {
  const essay = ESSAYS.find(({ row }) => location.hash === `#open${row}` || location.hash === `#essay${row}`) ?? null;
  const left = openEssay;
  if (essay === left) return;
  const wasTyping = document.activeElement === byId("mark");
  // The browser's Back does not end the typing.
  if (wasTyping) takeEssayMark(left, byId("mark"));
  if (byId("traits").contains(document.activeElement)) document.activeElement.blur();

  openEssay = essay;
  document.body.classList.toggle("at-essay", Boolean(essay));
  byId("class-view").hidden = Boolean(essay);
  byId("bar").hidden = !essay;
  byId("panel").hidden = !essay;
  if (left) {
    sheetOf(left).classList.remove("current");
    drawNotes(left);
    drawGrades([left]);
  }
  if (essay) enterEssay(essay, wasTyping);
  else returnToClass(left);
}

function enterEssay(essay, keepsTyping) {
  if (rowOf(essay).hidden) showAllRows();
  const listed = listedEssays();
  const place = listed.indexOf(essay);
  byId("place").textContent = say("place", { number: place + 1, count: listed.length });
  byId("previous").ariaDisabled = String(place === 0);
  byId("next").ariaDisabled = String(place === listed.length - 1);

  sheetOf(essay).classList.add("current");
  drawNotes(essay);
  drawBar(essay);
  drawPanel(essay);
  scrollTo(0, 0);
  if (keepsTyping) focusBox(byId("mark"));
  else sheetOf(essay).querySelector("h2").focus({ preventScroll: true });
}

/** Put her back where she was in the list; or, after the suggested essays, at the offer to move the rest. */
function returnToClass(left) {
  if (byId("filter").value === "suggested") {
    showAllRows();
    scrollTo(0, 0);
    LEVEL_FORMS.get(promptOf(left)).querySelector(".advice").focus();
    return;
  }
  applyFilter();
  const place = rowOf(left).hidden ? byId("filter") : rowOf(left).querySelector("a");
  place.focus();
}

function showAllRows() {
  byId("filter").value = "all";
  applyFilter();
}

/** Open the next or the previous essay of the list. A mark that is off the scale holds her here. */
function stepBy(offset, { orToClass = false } = {}) {
  if (!takeEssayMark(openEssay, byId("mark"))) return focusBox(byId("mark"));
  const listed = listedEssays();
  const essay = listed[listed.indexOf(openEssay) + offset];
  if (essay || orToClass) showEssay(essay ?? null);
}

function onKey(event) {
  const isInMark = event.target === byId("mark");
  const isInOtherBox = !isInMark && event.target.matches("input, textarea, select");
  if (!openEssay || isInOtherBox || event.ctrlKey || event.metaKey || event.altKey) return;

  // In the mark's box the arrows move the caret, and with Shift they select.
  const arrows = isInMark || event.shiftKey ? {} : { arrowright: 1, arrowleft: -1 };
  const offset = { n: 1, p: -1, ...arrows }[event.key.toLowerCase()];
  if (offset) {
    event.preventDefault();
    stepBy(offset);
  } else if (event.key === "Escape") {
    showEssay(null);
  } else if (/^\d$/.test(event.key) && !isInMark) {
    focusBox(byId("mark")); // the digit then lands there
  }
}

function startNavigation() {
  history.scrollRestoration = "manual";
  for (const essay of ESSAYS) {
    rowOf(essay)
      .querySelector("a")
      .addEventListener("click", (event) => {
        event.preventDefault();
        showEssay(essay);
      });
  }
  byId("back").addEventListener("click", () => showEssay(null));
  byId("previous").addEventListener("click", () => stepBy(-1));
  byId("next").addEventListener("click", () => stepBy(1));
  document.addEventListener("keydown", onKey);
  addEventListener("hashchange", followAddress);
  followAddress();
}
