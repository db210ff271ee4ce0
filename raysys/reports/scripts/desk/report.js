// The class as the model left it (see feedback/class_report.py), and the words to speak of it in.

/** The file as it was opened, before any script drew in it. "Save a copy" starts from this. */
const UNTOUCHED_PAGE = document.documentElement.outerHTML;
const REPORT = JSON.parse(byId("report").textContent);
const ESSAYS = REPORT.essays;
const MESSAGE_SECONDS = 8;
let messageTimer;

function promptOf(essay) {
  return REPORT.prompts.find((prompt) => prompt.name === essay.prompt);
}

function essaysOn(prompt) {
  return ESSAYS.filter((essay) => essay.prompt === prompt.name);
}

function sheetOf(essay) {
  return byId(`essay${essay.row}`);
}

/** Return a sentence of wording.yaml, with each $name filled in. */
function say(label, values = {}) {
  const fillIn = (whole, bare, braced) => values[bare ?? braced] ?? whole;
  return REPORT.words[label].replace(/\$(?:(\w+)|\{(\w+)\})/g, fillIn);
}

/** Show a message at the foot of the window. It fades, unless it is an error or is lasting. */
function tell(text, { isError = false, isLasting = false } = {}) {
  const [status, alert] = byId("messages").children;
  status.textContent = isError ? "" : text;
  alert.textContent = isError ? text : "";
  clearTimeout(messageTimer);
  if (!isLasting) messageTimer = setTimeout(() => (status.textContent = ""), MESSAGE_SECONDS * 1000);
}
