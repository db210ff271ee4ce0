// Taking over her work from another report of the same class, such as the one before a late essay came.

/** Return the entries of a roster whose text no other entry has, by that text's key. */
function byUniqueText(roster) {
  const entries = new Map();
  for (const entry of roster) entries.set(entry.text_key, entries.has(entry.text_key) ? null : entry);
  entries.delete(null); // having no text tells nobody apart
  return entries;
}

/**
 * Return a Map from each entry of another report's roster to its essay here, if it has one.
 * That has the same text and student; or, if the student is now called otherwise, it alone has that text.
 * If the student is still here with a new essay, whoever has the old text is somebody else.
 */
function matchRoster(roster) {
  const byKey = new Map(ESSAYS.map((essay) => [essay.key, essay]));
  const ours = byUniqueText(ESSAYS);
  const theirs = byUniqueText(roster);
  // An id may be only a row's number, which a late essay takes over. So only names count here.
  const withNewEssay = new Set(ESSAYS.filter((own) => own.name && !theirs.has(own.text_key)).map((own) => own.heading));
  const renamed = (entry) => !withNewEssay.has(entry.heading) && theirs.get(entry.text_key) && ours.get(entry.text_key);
  const essayOf = (entry) => byKey.get(entry.key) ?? renamed(entry);
  return new Map(roster.map((entry) => [entry, essayOf(entry)]).filter(([, essay]) => essay));
}

/** Return how many texts of a roster are here too. A student who is absent from both shows nothing. */
function sharedTexts(roster) {
  return [...matchRoster(roster).keys()].filter((entry) => entry.text_key).length;
}

/** Merge in another report's work. Returns a message of what was taken over, and whose work was not. */
function takeWork(saved) {
  const essayOf = matchRoster(saved.roster);
  for (const [entry, essay] of essayOf) mergeRecord(essay, saved.work[entry.key]);
  for (const prompt of REPORT.prompts) mergeRecord(prompt, saved.work[keyOf(prompt)]);
  keepWork();

  const workedOn = saved.roster.filter((entry) => saved.work[entry.key]);
  const leftBehind = workedOn.filter((entry) => !essayOf.has(entry)).map((entry) => entry.heading);
  const taken = say("taken_over", { count: workedOn.length - leftBehind.length });
  return leftBehind.length ? `${taken} ${say("not_taken_over", { names: leftBehind.join(", ") })}` : taken;
}

/** Return the work that the browser keeps for other reports. */
function otherReportsWork() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(STORE_PREFIX) && key !== STORE_KEY);
    return keys.map((key) => JSON.parse(localStorage.getItem(key))).filter((saved) => saved?.roster);
  } catch {
    return []; // `keepWork` tells her of a browser that keeps nothing
  }
}

/** Take her work from each report in this browser that shares half its texts. This file may have replaced that one. */
function takeFromEarlierReports() {
  const textCount = (roster) => roster.filter((entry) => entry.text_key).length;
  for (const saved of otherReportsWork()) {
    if (sharedTexts(saved.roster) < Math.max(textCount(saved.roster), textCount(ESSAYS), 1) / 2) continue;
    const before = savedWork();
    const message = takeWork(saved);
    if (savedWork() !== before) tell(message, { isLasting: true });
  }
}
