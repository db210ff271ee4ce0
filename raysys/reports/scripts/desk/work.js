// The teacher's work, and how it is kept. It is one record for each essay or prompt that she has touched:
//
//   an essay's: { mark: {value, scale}, "trait NAME": value, "cleared FLAG": true, "note ID": {text, isStruck, ...} }
//   a prompt's: { scale, line: {slope, intercept, model} }
//
// A record's `changed` has the time of each field. So the browser's store, a saved copy and another tab can be merged
// field by field, and a flag that is cleared in one does not wipe out a mark that was given in another.

const STORE_PREFIX = "raysys-desk-";
const STORE_KEY = STORE_PREFIX + REPORT.key;
const work = {};
let hasUnkeptWork = false;

function keyOf(essayOrPrompt) {
  return essayOrPrompt.key ?? `prompt ${essayOrPrompt.name}`;
}

function recordOf(essayOrPrompt) {
  return work[keyOf(essayOrPrompt)] ?? { changed: {} };
}

function setField(essayOrPrompt, field, value, time) {
  const record = recordOf(essayOrPrompt);
  work[keyOf(essayOrPrompt)] = { ...record, [field]: value, changed: { ...record.changed, [field]: time } };
}

/** Change some fields of a record. `keepWork` then makes that last. */
function change(essayOrPrompt, fields) {
  for (const [field, value] of Object.entries(fields)) {
    const before = recordOf(essayOrPrompt).changed[field] ?? 0;
    setField(essayOrPrompt, field, value, Math.max(Date.now(), before + 1)); // another machine's clock may be ahead
  }
}

/** Take each field of the `other` record that is newer than ours. */
function mergeRecord(essayOrPrompt, other) {
  for (const [field, time] of Object.entries(other?.changed ?? {})) {
    if (time > (recordOf(essayOrPrompt).changed[field] ?? 0)) setField(essayOrPrompt, field, other[field], time);
  }
}

/** Merge in work that was saved from this very report, if there is any. */
function mergeWork(saved) {
  for (const essayOrPrompt of [...ESSAYS, ...REPORT.prompts]) {
    mergeRecord(essayOrPrompt, saved?.work?.[keyOf(essayOrPrompt)]);
  }
}

/** Return her work as JSON, with the roster by which another report can tell whose each record is. */
function savedWork() {
  if (!Object.keys(work).length) return "null";
  const roster = ESSAYS.map(({ key, text_key, heading }) => ({ key, text_key, heading }));
  return JSON.stringify({ roster, work });
}

/** Merge our work with the browser's store, both ways. If the browser refuses, the page says so. */
function keepWork() {
  try {
    mergeWork(JSON.parse(localStorage.getItem(STORE_KEY)));
    localStorage.setItem(STORE_KEY, savedWork());
    hasUnkeptWork = false;
  } catch {
    hasUnkeptWork = true;
  }
  byId("cannot-keep").hidden = !hasUnkeptWork;
}

/** Load what this file and the browser hold, and call `onChange` whenever another tab adds to it. */
function startWork(onChange) {
  mergeWork(JSON.parse(byId("saved-work").textContent));
  keepWork();
  takeFromEarlierReports();
  hasUnkeptWork = false; // there is none yet that the file or the browser does not hold
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== STORE_KEY) return;
    mergeWork(JSON.parse(newValue));
    onChange();
  });
  addEventListener("beforeunload", (event) => {
    document.activeElement?.blur(); // this keeps a mark that is still being typed
    if (hasUnkeptWork) event.preventDefault();
  });
}
