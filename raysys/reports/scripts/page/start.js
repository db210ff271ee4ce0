// The page's form: it scores the pasted essay or the upload, and shows the result or the trouble.

const FORM = document.querySelector("form");
const REMEMBERED = ["text", "assignment"]; // these outlast a reload, and go when the tab is closed
let upload = null;
const usedFor = new Map(); // for the assignment and the tick for a story: the upload whose report it went into
let exchange = new Exchange();

async function loadModel(asking) {
  const model = JSON.parse(await asking.send("v1/model"));
  const options = model.prompts.map(({ name, low, high }) => new Option(`${name} (${low} to ${high})`, name));
  byId("prompt").replaceChildren(...options);
  byId("prompt").parentNode.hidden = options.length < 2;
  byId("notice").hidden = !model.notice;
}

function scoringChoices() {
  return { prompt: byId("prompt").value, narrative: byId("narrative").checked, prompt_text: byId("assignment").value };
}

async function scoreText(asking) {
  if (!byId("text").value.trim()) throw new Trouble("Paste an essay, or choose a file.");
  const body = JSON.stringify({ text: byId("text").value, ...scoringChoices() });
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  byId("result").innerHTML = await asking.send("page/result", options); // escaped by the server
}

async function scoreUpload(asking) {
  const body = await uploadBody(upload, { ...scoringChoices(), ...readingChoices() });
  let answer = {};
  await asking.send("page/class", { method: "POST", body }, (line) => {
    answer = JSON.parse(line);
    if (answer.essays) byId("status").textContent = `Scoring ${upload.title}: ${answer.done} of ${answer.essays}…`;
  });
  if (!answer.report) throw new Trouble(answer.detail ?? "The answer broke off. Try again.", answer.preview);

  for (const id of ["assignment", "narrative"]) usedFor.set(byId(id), upload.title);
  showReading(answer.preview, { isInDoubt: answer.doubts.length > 0 });
  const href = URL.createObjectURL(new Blob([answer.report], { type: "text/html" }));
  const card = element(
    "div",
    { className: "card" },
    element("h2", { tabIndex: -1 }, "The report is ready"),
    element("p", { id: "summary" }, answer.summary),
    ...answer.doubts.map((line) => element("p", { className: "warning" }, line)),
    element(
      "a",
      { className: "button", href, download: `${fileStem(upload.title)} report.html` },
      "Download the report",
    ),
    element("p", { className: "footnote quiet" }, "Open it to mark, print and make your gradebook. It works offline."),
  );
  byId("result").replaceChildren(card);
}

/** Drop the result and any request. A score must never stand beside a text or a choice that it does not belong to. */
function forget() {
  exchange.stop();
  exchange = new Exchange();
  for (const link of byId("result").querySelectorAll("a[download]")) URL.revokeObjectURL(link.href);
  byId("result").replaceChildren();
  byId("error").textContent = "";
  showBusy("");
}

function showBusy(text) {
  byId("status").textContent = text;
  byId("stop").hidden = !text;
}

function showTrouble(error) {
  showBusy("");
  if (error.preview) showReading(error.preview, { isInDoubt: true });
  byId("error").textContent = error.message;
  byId("error").scrollIntoView({ block: error.preview ? "start" : "nearest" });
}

async function score() {
  forget();
  const asking = exchange;
  showBusy(upload ? `Scoring ${upload.title}…` : "Scoring…");
  try {
    if (!byId("prompt").length) await loadModel(asking);
    await (upload ? scoreUpload(asking) : scoreText(asking));
  } catch (error) {
    if (!asking.isStopped) showTrouble(error);
    return;
  }
  showBusy("");
  byId("result").querySelector("h2").focus();
  byId("result").scrollIntoView();
}

/** Score an upload from now on, or with null the pasted text. The page says which. */
function setUpload(chosen) {
  upload = chosen;
  if (chosen) clearChoicesOfOthers(chosen.title);
  resetReading();
  byId("chosen").hidden = !chosen;
  byId("chosen").textContent = chosen ? `Chosen: ${chosen.title}. It is scored in place of the text above.` : "";
}

/** Clear what she gave for another class. It stays for the same file, which she may drop again with a late essay. */
function clearChoicesOfOthers(title) {
  for (const [field, earlierTitle] of usedFor) {
    if (earlierTitle === title) continue;
    if (field.type === "checkbox") field.checked = false;
    else field.value = "";
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

function startChoosers() {
  for (const id of ["files", "folder"]) {
    const chooser = byId(id);
    byId(`choose-${id}`).addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
      if (!chooser.files.length) return;
      setUpload(chosenUpload(chooser.files));
      chooser.value = ""; // so that the same file can be chosen again
      score();
    });
  }
  addEventListener("dragover", (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    forget();
    setUpload(null);
    try {
      setUpload(await droppedUpload(event.dataTransfer));
    } catch (error) {
      return showTrouble(error);
    }
    score();
  });
}

function startRemembering() {
  try {
    for (const id of REMEMBERED) {
      byId(id).value ||= sessionStorage.getItem(id) ?? "";
      byId(id).addEventListener("input", () => sessionStorage.setItem(id, byId(id).value));
    }
  } catch {
    // A browser that forbids storage still scores.
  }
}

byId("text").addEventListener("input", () => setUpload(null));
byId("sheet").addEventListener("change", () => {
  resetColumns(); // they were the other sheet's
  score();
});
byId("stop").addEventListener("click", forget);
FORM.addEventListener("input", ({ target }) => {
  usedFor.delete(target); // what she has changed since is meant for the next file
  if (target !== byId("key")) forget();
});
FORM.addEventListener("submit", (event) => {
  event.preventDefault();
  score();
});
startChoosers();
startRemembering();
loadModel(new Exchange()).catch(showTrouble);
