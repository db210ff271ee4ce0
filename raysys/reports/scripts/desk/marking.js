// Where the teacher marks the essay that is open: the bar with her mark, and the panel with the flags and traits.

const LONGEST_CLICK_MS = 1000;
let isMouseDown = false;

/**
 * Pass what she typed to `keep`, as a number on the scale or as null for an empty box.
 * Returns whether it was a mark. If not, the old mark stays and she is told.
 */
function takeMark(input, scale, keep) {
  const isEmpty = !input.value.trim();
  const value = isEmpty ? null : readMark(scale, input.value);
  const isMark = isEmpty || value !== null;
  input.ariaInvalid = String(!isMark);
  if (!isMark) {
    tell(say("off_scale", { typed: input.value, ...scale }), { isError: true });
    return false;
  }
  if (!essaysWithRefusedMarks().length) tell(""); // typing down the list must not hide an error further up
  keep(value);
  return true;
}

/** Return the essays whose box in the list still holds something that was no mark. */
function essaysWithRefusedMarks() {
  return ESSAYS.filter((essay) => rowOf(essay).querySelector("input.mark").ariaInvalid === "true");
}

/** Take an essay's mark from a box, in the bar or in the list. */
function takeEssayMark(essay, input) {
  return takeMark(input, herScale(promptOf(essay)), (value) => {
    if (value !== herMark(essay)) markEssay(essay, value);
  });
}

function markEssay(essay, value) {
  setHerMark(essay, value);
  keepWork();
  afterAnyClick(() => drawGrades([essay]));
}

/** Draw now; or, if a click is what ended her typing, after it. Drawing may move the button from under the pointer. */
function afterAnyClick(draw) {
  if (!isMouseDown) return draw();
  const timer = setTimeout(draw, LONGEST_CLICK_MS); // a list that drops down swallows the click's end
  const onEnd = () => {
    clearTimeout(timer);
    setTimeout(draw);
  };
  addEventListener("mouseup", onEnd, { once: true });
}

function showMark(input, value) {
  input.value = value ?? "";
  input.ariaInvalid = null;
}

function drawBar(essay) {
  const grade = gradeOf(essay);
  showMark(byId("mark"), herMark(essay));
  byId("out-of").textContent = `/ ${herScale(promptOf(essay)).high}`;
  byId("agree").hidden = !grade || grade.source === "teacher";
  byId("agree").value = grade?.value ?? "";
  byId("agree").textContent = say("agree", { score: grade?.value });
  byId("panel").classList.toggle("held", isHeld(essay));
}

function drawPanel(essay) {
  byId("model-gave").textContent = essay.is_scored
    ? say("model_gave", { score: essay.score, ...promptOf(essay).scale })
    : `${say("not_scored")}: ${essay.reason}`;
  byId("flags").replaceChildren(...essay.flags.map((flag) => flagItem(essay, flag)));
  byId("traits").replaceChildren(...traitsOf(essay).map((trait) => traitBox(essay, trait)));
}

/** Say what a flag means. For a near copy, say of whose essay. Several students may have that essay's id. */
function flagText(essay, flag) {
  if (flag !== "near_copy") return REPORT.flags[flag];
  const withTheId = ESSAYS.filter((other) => other !== essay && other.id === essay.near_copy_of);
  const flagged = withTheId.filter((other) => other.flags.includes(flag));
  const names = (flagged.length ? flagged : withTheId).map((other) => other.heading).join(" / ");
  return `${REPORT.flags[flag]} ${say("alike", { other: names || essay.near_copy_of })}`;
}

function flagItem(essay, flag) {
  const isOpen = openFlags(essay).includes(flag);
  const label = isOpen ? "clear_flag" : "restore_flag";
  // A form that loses paragraph breaks flags the whole class. An alert must be read one essay at a time.
  const alike = flag === "alert" ? [] : ESSAYS.filter((other) => other.flags.includes(flag));
  return element(
    "li",
    { id: `flag-${flag}` },
    element("span", { className: isOpen ? "" : "cleared" }, flagText(essay, flag)),
    essay.is_scored && smallButton(label, () => setCleared([essay], flag, isOpen)),
    alike.length > 2 &&
      smallButton(`${label}_everywhere`, () => setCleared(alike, flag, isOpen), { count: alike.length }),
  );
}

function setCleared(essays, flag, isCleared) {
  for (const essay of essays) change(essay, { [`cleared ${flag}`]: isCleared });
  keepWork();
  drawGrades(essays);
  drawPanel(openEssay);
  byId(`flag-${flag}`).querySelector("button").focus();
}

function traitBox(essay, trait) {
  const input = element("input", { className: "mark", inputMode: "decimal", value: trait.mark ?? "" });
  input.addEventListener("change", () => {
    takeMark(input, trait.scale, (value) => {
      change(essay, { [`trait ${trait.name}`]: value });
      keepWork();
      drawOutcome(essay);
    });
  });
  return element("label", {}, `${trait.name} `, input, ` / ${trait.scale.high}`);
}

function startMarking() {
  for (const kind of ["mousedown", "mouseup", "keydown"]) {
    addEventListener(kind, () => (isMouseDown = kind === "mousedown"), { capture: true });
  }
  const input = byId("mark");
  input.addEventListener("change", () => openEssay && takeEssayMark(openEssay, input));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    stepBy(1, { orToClass: true });
  });
  byId("agree").addEventListener("click", () => {
    markEssay(openEssay, Number(byId("agree").value)); // what it says, whatever she has begun to type
    byId("next").focus();
  });
  byId("print-one").addEventListener("click", () => print());
}
