// What each essay's grade and notes are now: the model's, with the teacher's work laid over them.

const NOTE_FIELD = "note "; // in a record, before the note's id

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
  return essay.flags.filter((flag) => !recordOf(essay)[`cleared ${flag}`]);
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
    const mark = recordOf(essay)[`trait ${trait.name}`] ?? null;
    const models = isTrusted(essay) ? essay.traits[trait.name] : null;
    return { ...trait, mark, value: mark ?? models ?? null };
  });
}

/**
 * Return the model's notes as she left them, and then her own. Those that she struck are among them.
 * Her words for a note that the model no longer gives, or gives on another passage, stand as a note of her own.
 */
function notesOf(essay) {
  const record = recordOf(essay);
  const models = essay.notes.map((note) => {
    const id = `${note.kind} ${note.quote}`;
    const edit = record[NOTE_FIELD + id] ?? {};
    const text = edit.text?.trim() || note.text;
    return { ...note, id, text, isHers: text !== note.text, isStruck: Boolean(edit.isStruck) };
  });
  const hers = Object.keys(record)
    .filter((field) => field.startsWith(NOTE_FIELD) && record[field].text)
    .map((field) => ({ ...record[field], id: field.slice(NOTE_FIELD.length), isHers: true }))
    .filter((note) => !models.some(({ id }) => id === note.id));
  return [...models, ...hers];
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
