// The notes on a sheet, and the buttons with which the teacher strikes, rewords and adds them.

/** Draw an essay's notes and their marks in its text. Only the essay that is open gets buttons. */
function drawNotes(essay) {
  const isOpen = essay === openEssay;
  const notes = notesOf(essay).filter((note) => note.text.trim());
  const strengths = notes.filter((note) => note.is_strength);
  const steps = notes.filter((note) => !note.is_strength);

  // The numbers that the student sees have no gaps.
  const standing = [...strengths, ...steps].filter((note) => !note.isStruck);
  standing.forEach((note, index) => (note.shownNumber = String(index + 1)));

  const parts = [];
  if (strengths.length) {
    const isAllStruck = strengths.every((note) => note.isStruck);
    parts.push(element("h3", { className: isAllStruck ? "hers" : "" }, say("strength")));
  }
  parts.push(...strengths.map((note) => noteElement(essay, note, isOpen)));
  parts.push(element("h3", {}, say("steps")), ...steps.map((note) => noteElement(essay, note, isOpen)));
  if (steps.every((note) => note.isStruck)) {
    parts.push(element("p", { className: "no-step quiet" }, steps.length ? say("no_step_struck") : essay.why_no_step));
  }
  if (isOpen) {
    const addStrength = smallButton("add_strength", () => addNote(essay, true));
    const addStep = smallButton("add_step", () => addNote(essay, false));
    parts.push(element("div", { className: "buttons hers" }, addStrength, addStep));
  }
  sheetOf(essay)
    .querySelector(".notes")
    .replaceChildren(...parts);
  markPassages(essay, notes);
}

function noteElement(essay, note, hasButtons) {
  const box = element(
    "div",
    { id: noteAnchor(essay, note), className: `note ${note.is_strength ? "praised" : "faulted"}`, tabIndex: -1 },
    element("span", { className: "number" }, note.shownNumber),
    element("span", { className: "said" }, note.text),
    note.isHers && element("span", { className: "from" }, ` (${say("from_teacher")})`),
  );
  if (note.quote) {
    const properties = note.isStruck ? {} : { href: `#e${essay.row}-noted${note.number}` };
    box.append(
      element(note.isStruck ? "div" : "a", { className: "quote", ...properties }, element("q", {}, note.quote)),
    );
  }
  if (note.isStruck) box.classList.add("struck", "hers");
  if (hasButtons) {
    const reword = !note.isStruck && smallButton("reword", () => startRewording(essay, note));
    const strike = smallButton(note.isStruck ? "restore" : "strike", () => toggleStruck(essay, note));
    box.append(element("div", { className: "buttons hers" }, reword, strike));
  }
  return box;
}

function noteAnchor(essay, note) {
  return `e${essay.row}-note${note.number ?? note.id}`;
}

function smallButton(label, onclick, values) {
  return element("button", { type: "button", className: "plain small", onclick }, say(label, values));
}

/** Underline the passages of the notes that stand, and no others. */
function markPassages(essay, notes) {
  const sheet = sheetOf(essay);
  const pointing = notes.filter((note) => note.quote);
  for (const piece of sheet.querySelectorAll("span.noted")) {
    const covering = pointing.filter((note) => !note.isStruck && piece.classList.contains(`note${note.number}`));
    piece.classList.toggle(
      "praised",
      covering.some((note) => note.is_strength),
    );
    piece.classList.toggle(
      "faulted",
      covering.some((note) => !note.is_strength),
    );
  }
  for (const note of pointing) {
    const tag = byId(`e${essay.row}-noted${note.number}`);
    tag.hidden = note.isStruck;
    tag.dataset.label = note.shownNumber ?? "";
    tag.ariaLabel = say("to_note", { number: tag.dataset.label });
  }
  // A line through a passage is a remark too, so it goes when its note does.
  for (const kind of ["padding", "repeats"]) {
    sheet.classList.toggle(
      `${kind}-struck`,
      notes.some((note) => note.kind === kind && note.isStruck),
    );
  }
}

function changeNote(essay, id, fields) {
  const field = NOTE_FIELD + id;
  change(essay, { [field]: { ...recordOf(essay)[field], ...fields } });
  keepWork();
}

function toggleStruck(essay, note) {
  changeNote(essay, note.id, { isStruck: !note.isStruck });
  drawNotes(essay);
  byId(noteAnchor(essay, note)).querySelector("button:last-child").focus();
}

/** Open a box for a note of her own. The note exists once she has typed something. */
function addNote(essay, isStrength) {
  const note = { id: `added${Date.now()}`, text: "", is_strength: isStrength };
  drawNotes(essay);
  const notes = sheetOf(essay).querySelector(".notes");
  notes.lastChild.before(noteElement(essay, note, true));
  openTextBox(essay, note);
}

function startRewording(essay, note) {
  drawNotes(essay); // closes any other box
  openTextBox(essay, note);
}

/** Let her type a note's words. Every keystroke is kept; Enter or Esc closes the box. */
function openTextBox(essay, note) {
  const box = byId(noteAnchor(essay, note));
  const words = element("textarea", { className: "hers", rows: 3, value: note.text, ariaLabel: say("note_text") });

  function close() {
    drawNotes(essay);
    const redrawn = byId(noteAnchor(essay, note)) ?? sheetOf(essay).querySelector(".notes > .buttons");
    redrawn.querySelector("button").focus();
  }

  words.addEventListener("input", () => {
    changeNote(essay, note.id, { text: words.value, is_strength: note.is_strength });
  });
  words.addEventListener("keydown", (event) => {
    const isEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    if (!isEnter && event.key !== "Escape") return;
    event.preventDefault();
    close();
  });
  box.classList.add("editing");
  box.querySelector(".said").after(words);
  box.querySelector(".buttons").replaceChildren(smallButton("done", close));
  words.focus();
}
