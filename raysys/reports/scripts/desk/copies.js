// Saving the report with her work inside it, and taking the work out of such a copy.

// Essays, names and notes have their "<" escaped in the page, so none of them can look like this.
const SAVED_WORK = /(<script type="application\/json" id="saved-work">)([^<]*)/;
const DOWNLOAD_SECONDS = 60; // for the browser to fetch a file, before its memory is freed

/** Hand the browser a file, named for the class. */
function download(file, nameEnding) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: `${fileStem(REPORT.title)} ${nameEnding}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_SECONDS * 1000);
}

function saveCopy() {
  const json = savedWork().replaceAll("<", "\\u003c");
  const withWork = UNTOUCHED_PAGE.replace(SAVED_WORK, (whole, openingTag) => openingTag + json);
  // Where no scripts run, a copy must not show the model's scores as if they were hers.
  const page = withWork.replace(/^<html( class="marked")?/, '<html class="marked"');
  download(new Blob(["<!doctype html>\n", page], { type: "text/html" }), "marked.html");
  hasUnkeptWork = false;
  tell(say("downloaded"));
}

/** Merge in the work of a saved copy. That may be of an earlier report, which lacked a late essay. */
async function takeOver(file) {
  let saved = null;
  try {
    saved = JSON.parse((await file.text()).match(SAVED_WORK)[2]);
  } catch {
    // It is no report of ours, and she is told so below.
  }
  if (!saved?.roster || !sharedTexts(saved.roster)) return tell(say("nothing_to_take"), { isError: true });
  const message = takeWork(saved);
  drawEverything();
  tell(message, { isLasting: true });
}

function startCopies() {
  const chooser = byId("saved-copy");
  byId("save-copy").addEventListener("click", saveCopy);
  byId("take-over").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    if (chooser.files.length) await takeOver(chooser.files[0]);
    chooser.value = ""; // so that the same file can be chosen again
  });
}
