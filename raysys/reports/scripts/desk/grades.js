// What each essay's grade and notes are now: the model's, with the teacher's work laid over them.

function herScale(prompt) {
  return recordOf(prompt).scale ?? prompt.scale;
}

/** Return the line by which she moved this prompt's essays, if she did. It holds only for its own model. */
function herLine(prompt) {
  const { line } = recordOf(prompt);
  return line?.model === REPORT.model ? line : null;
}

/** Return her own mark on her present scale, or null. It is kept as she gave it, so changing back loses nothing. */
function herMark(essay) {
  const { mark } = recordOf(essay);
  if (!mark) return null;
  const scale = herScale(promptOf(essay));
  const value = haveSameEnds(mark.scale, scale) ? mark.value : fromShare(scale, toShare(mark.scale, mark.value));
  return nearest(scale, value);
}

/** Give an essay her mark, or with null take it away. */
function setHerMark(essay, value) {
  change(essay, { mark: value === null ? null : { value, scale: herScale(promptOf(essay)) } });
}

/** Return the flags that she has not cleared. */
function openFlags(essay) {
  return essay.flags.filter((flag) => !recordOf(essay).cleared?.includes(flag));
}

/** Whether the model's score for this essay may be used. */
function isTrusted(essay) {
  return essay.is_scored && openFlags(essay).length === 0;
}

/** Whether the essay has no grade until she marks it or clears its flags. */
function isHeld(essay) {
  return !isTrusted(essay) && herMark(essay) === null;
}

function modelShare(essay) {
  return toShare(promptOf(essay).scale, essay.raw_score);
}

/**
 * Return {value, source}, where the source is "teacher", "moved" or "model"; or null if there is no grade yet.
 * A grade is always on her scale. So once she sets another scale, the model's scores wait until she moves them.
 */
function gradeOf(essay) {
  const prompt = promptOf(essay);
  const scale = herScale(prompt);
  const mark = herMark(essay);
  if (mark !== null) return { value: mark, source: "teacher" };
  if (!isTrusted(essay)) return null;
  if (herLine(prompt)) return { value: movedScore(herLine(prompt), modelShare(essay), scale), source: "moved" };
  if (!haveSameEnds(scale, prompt.scale)) return null;
  return { value: nearest(scale, essay.raw_score), source: "model" };
}

/** Return each of the model's traits with its `value`, which may be null, and her own `mark` if she gave one. */
function traitsOf(essay) {
  return promptOf(essay).traits.map((trait) => {
    const mark = recordOf(essay).traits?.[trait.name] ?? null;
    const models = isTrusted(essay) ? essay.traits[trait.name] : null;
    return { ...trait, mark, value: mark ?? models ?? null };
  });
}

/** Return the model's notes as she left them, and then her own. Those that she struck are among them. */
function notesOf(essay) {
  const edits = recordOf(essay).notes ?? {};
  const models = essay.notes.map((note) => {
    const edit = edits[note.kind] ?? {};
    const text = edit.text?.trim() || note.text;
    return { ...note, id: note.kind, text, isHers: text !== note.text, isStruck: Boolean(edit.isStruck) };
  });
  const added = Object.entries(edits).filter(([, edit]) => edit.isAdded);
  return [...models, ...added.map(([id, edit]) => ({ ...edit, id, isHers: true }))];
}

/** Return the notes that the student gets. */
function standingNotes(essay) {
  return notesOf(essay).filter((note) => !note.isStruck && note.text.trim());
}

/** Return the names of what this student needs to work on, the most useful first. */
function needsOf(essay) {
  return [...new Set(standingNotes(essay).map((note) => REPORT.needs[note.kind]))].filter(Boolean);
}

/** Return the essays, on any prompt, that she is asked to mark so that the rest can be moved. */
function suggestedEssays() {
  return new Set(REPORT.prompts.flatMap((prompt) => suggest(essaysOn(prompt).filter(isTrusted))));
}
