// "Your scale and level": she sets her scale, sees what moving the class would change, moves it, and can undo that.

const LEVEL_FORMS = new Map();

/** Return what a move would go by and what it would do. `line` is null until she has marked enough essays. */
function proposedMove(prompt) {
  const scale = herScale(prompt);
  const trusted = essaysOn(prompt).filter(isTrusted);
  const marked = trusted.filter((essay) => herMark(essay) !== null);
  const rest = trusted.filter((essay) => herMark(essay) === null);
  const pairs = marked.map((essay) => ({ model: modelShare(essay), teacher: toShare(scale, herMark(essay)) }));
  if (pairs.length < MARKS_NEEDED) return { trusted, rest, pairs, line: null };

  const line = fitLine(pairs);
  const scores = rest.map((essay) => ({
    essay,
    before: gradeOf(essay)?.value,
    after: movedScore(line, modelShare(essay), scale),
  }));
  return { trusted, rest, pairs, line, scores, changed: scores.filter(({ before, after }) => before !== after).length };
}

/** Say where she stands with this prompt, and what she can do next. */
function levelAdvice(prompt, move) {
  if (move.trusted.length && !move.rest.length) return say("level_all_marked");
  if (herLine(prompt)) return move.changed ? say("level_moved_before", { count: move.changed }) : say("level_moved");
  if (move.trusted.length <= MARKS_NEEDED) return say("level_too_few", { count: MARKS_NEEDED });
  if (!move.line) return say("level_needs", { count: MARKS_NEEDED - move.pairs.length });
  if (haveSameEnds(herScale(prompt), prompt.scale) && isWithinChance(move.pairs)) return say("level_close");
  return say("level_ready", { count: move.rest.length });
}

function drawLevel(prompt) {
  const form = LEVEL_FORMS.get(prompt);
  const move = proposedMove(prompt);
  const { suggested, preview, undo, convert } = form.elements;
  for (const [name, value] of Object.entries(herScale(prompt))) form.elements[name].value = value;
  convert.parentNode.hidden = !essaysOn(prompt).some((essay) => herMark(essay) !== null);
  form.querySelector(".advice").textContent = levelAdvice(prompt, move);
  suggested.hidden = Boolean(move.line) || move.trusted.length <= MARKS_NEEDED;
  preview.hidden = !move.line || !move.rest.length || Boolean(herLine(prompt) && !move.changed);
  undo.hidden = !herLine(prompt);
}

function typedScale(prompt) {
  const { low, high, step } = LEVEL_FORMS.get(prompt).elements;
  return { low: readNumber(low.value), high: readNumber(high.value), step: readNumber(step.value) };
}

/** Set a scale that she typed and did not confirm, before she goes on. Returns whether it is now hers. */
function confirmTypedScale(prompt) {
  const typed = typedScale(prompt);
  const isHers = () => haveSameEnds(typed, herScale(prompt)) && typed.step === herScale(prompt).step;
  if (!isHers()) setScale(prompt);
  return isHers();
}

/** Take the scale that she typed. Her marks are converted to it, or keep their numbers if she unticked that. */
function setScale(prompt) {
  const { convert } = LEVEL_FORMS.get(prompt).elements;
  const scale = typedScale(prompt);
  if (!isUsableScale(scale)) return tell(say("bad_scale", { most: MOST_STEPS }), { isError: true });

  if (!convert.checked) {
    const marked = essaysOn(prompt).filter((essay) => herMark(essay) !== null);
    if (!marked.every((essay) => holds(scale, herMark(essay)))) return tell(say("marks_do_not_fit"), { isError: true });
    for (const essay of marked) change(essay, { mark: { value: herMark(essay), scale } });
    change(prompt, { line: null }); // it was fitted to marks that now mean something else
  }
  changePrompt(prompt, { scale });
  tell(say("scale_set", scale));
}

function changePrompt(prompt, fields) {
  change(prompt, fields);
  keepWork();
  drawGrades(essaysOn(prompt));
}

/** Move the class by this line, or with null undo the move. */
function setLine(prompt, line) {
  changePrompt(prompt, { line: line && { ...line, model: REPORT.model } });
  LEVEL_FORMS.get(prompt).querySelector(".advice").focus(); // the button that was pressed has gone
}

function previewMove(prompt) {
  const move = proposedMove(prompt);
  const scale = herScale(prompt);
  const rows = move.scores.map(({ essay, before, after }) =>
    element(
      "tr",
      { className: before === after ? "" : "changed" },
      element("th", { scope: "row" }, essay.heading),
      element("td", {}, before === undefined ? `${essay.score} / ${prompt.scale.high}` : `${before} / ${scale.high}`),
      element("td", {}, `${after} / ${scale.high}`),
    ),
  );
  const misses = typicalMisses(move.pairs);
  const miss = (misses.line * (scale.high - scale.low)).toFixed(1);
  const counts = { marks: move.pairs.length, changed: move.changed, count: move.rest.length, miss };
  byId("move-doubt").hidden = misses.line < misses.average;
  byId("move-summary").textContent = say("move_summary", counts);
  byId("move")
    .querySelector("tbody")
    .replaceChildren(...rows);
  byId("confirm-move").onclick = () => {
    byId("move").close();
    setLine(prompt, move.line);
    tell(say("moved"));
  };
  byId("move").showModal();
}

function markSuggested(prompt) {
  byId("filter").value = "suggested";
  applyFilter();
  showEssay(listedEssays().find((essay) => essay.prompt === prompt.name && herMark(essay) === null));
}

function startLevelPanel() {
  // She means a mark on the scale that the form shows, even if she never pressed its button.
  addEventListener("focusin", ({ target }) => {
    if (target.matches?.("input.mark, .sheet h2")) REPORT.prompts.forEach(confirmTypedScale);
  });
  for (const prompt of REPORT.prompts) {
    const form = byId("level").content.firstElementChild.cloneNode(true);
    const heading = form.querySelector("h3");
    heading.textContent = prompt.name;
    heading.hidden = REPORT.prompts.length === 1 || !prompt.name;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      setScale(prompt);
    });
    form.elements.suggested.addEventListener("click", () => confirmTypedScale(prompt) && markSuggested(prompt));
    form.elements.preview.addEventListener("click", () => confirmTypedScale(prompt) && previewMove(prompt));
    form.elements.undo.addEventListener("click", () => setLine(prompt, null));
    LEVEL_FORMS.set(prompt, form);
    byId("levels").append(form);
  }
}
