// The teacher's work, and how it is kept. It is one record for each essay or prompt that she has touched:
//
//   an essay's: { mark: {value, scale}, traits: {NAME: value}, cleared: [FLAG], notes: {ID: {text, isStruck, ...}} }
//   a prompt's: { scale, line: {slope, intercept, model} }
//
// Each record has the time when it last `changed`. So the browser's store, a saved copy and another tab can be
// merged record by record, and none of them wipes out another's marks.

const STORE_KEY = `raysys-desk-${REPORT.key}`;
const work = {};
let hasUnkeptWork = false;

function keyOf(essayOrPrompt) {
  return essayOrPrompt.key ?? `prompt ${essayOrPrompt.name}`;
}

function recordOf(essayOrPrompt) {
  return work[keyOf(essayOrPrompt)] ?? {};
}

/** Change some fields of a record. `keepWork` then makes that last. */
function change(essayOrPrompt, fields) {
  const record = recordOf(essayOrPrompt);
  const changed = Math.max(Date.now(), (record.changed ?? 0) + 1); // even if another machine's clock was ahead
  work[keyOf(essayOrPrompt)] = { ...record, ...fields, changed };
}

/** Take each record of `other` that is newer than ours. */
function mergeWork(other) {
  for (const key of [...ESSAYS, ...REPORT.prompts].map(keyOf)) {
    if (other?.[key]?.changed > (work[key]?.changed ?? 0)) work[key] = other[key];
  }
}

/** Merge our work with the browser's store, both ways. If the browser refuses, the page says so. */
function keepWork() {
  try {
    mergeWork(JSON.parse(localStorage.getItem(STORE_KEY)));
    localStorage.setItem(STORE_KEY, JSON.stringify(work));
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
  hasUnkeptWork = false; // there is none yet that the file does not hold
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
