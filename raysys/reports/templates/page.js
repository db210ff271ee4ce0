const [form, text, file, prompts, narrative, key, status, notice, result] =
  ["form", "#text", "#file", "#prompt", "#narrative", "#key", "#status", "#notice", "#result"]
    .map((selector) => document.querySelector(selector));
let pending = new AbortController();

async function ask(path, options) {
  const response = await fetch(path, options);
  if (response.status === 401) throw refusedKey();
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).detail ?? `Error ${response.status}.`);
  return response;
}

// The service may have been given a key since this page was opened.
function refusedKey() {
  key.parentNode.hidden = false;
  key.focus();
  if (!key.value.trim()) return new Error("This service needs an API key. Ask whoever runs it, and enter it here.");
  const pasted = /[^ -~]/.test(key.value) ? " It has an unusual character, such as a long dash; try typing it." : "";
  return new Error(`That API key is not the right one.${pasted}`);
}

function post(path, type, body) {
  // A header holds bytes, one a character.
  const token = String.fromCharCode(...new TextEncoder().encode(key.value.trim()));
  const headers = { "Content-Type": type, ...(token && { Authorization: `Bearer ${token}` }) };
  return ask(path, { method: "POST", headers, body, signal: pending.signal });
}

async function loadPrompts() {
  const model = await (await ask("v1/model")).json();
  prompts.replaceChildren(...model.prompts.map((p) => new Option(`${p.name} (${p.low} to ${p.high})`, p.name)));
  notice.textContent = model.notice?.replaceAll("`", "") ?? "";
}

// A score must never stand beside a text or a prompt that it does not belong to.
function forget() {
  pending.abort();
  pending = new AbortController();
  for (const link of result.querySelectorAll("a[download]")) URL.revokeObjectURL(link.href);
  result.replaceChildren();
  status.textContent = "";
}

function report(error) {
  if (error.name === "AbortError") return;
  status.textContent = error instanceof TypeError ? "The service cannot be reached." : error.message;
}

async function scoreText() {
  if (!text.value.trim()) throw new Error("Paste an essay, or choose a file.");
  const body = JSON.stringify({ text: text.value, prompt: prompts.value, narrative: narrative.checked });
  result.innerHTML = await (await post("page/result", "application/json", body)).text(); // escaped by the server
}

async function scoreFile(chosen) {
  if (chosen.size > file.dataset.limit) throw new Error(file.dataset.tooLarge);
  const query = new URLSearchParams({ name: chosen.name, prompt: prompts.value, narrative: narrative.checked });
  for (const field of form.querySelectorAll("details input")) if (field.value.trim()) query.set(field.id, field.value);
  const answer = await (await post(`page/class?${query}`, "application/octet-stream", chosen)).json();
  const card = document.querySelector("template").content.cloneNode(true);
  card.querySelector("p").textContent = answer.summary;
  const link = card.querySelector("a");
  link.href = URL.createObjectURL(new Blob([answer.report], { type: "text/html" }));
  link.download = `${chosen.name.replace(/\.[^.]*$/, "")} report.html`;
  result.replaceChildren(card);
}

// There is either a text or a file, so that it is plain which of them was scored.
text.addEventListener("input", () => { file.value = ""; });
form.addEventListener("input", ({ target }) => target === key || forget());
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const { files } = event.dataTransfer;
  if (!files.length) return;
  event.preventDefault();
  if (files.length > 1) return report(new Error("Put a class's files into one ZIP, and drop that."));
  file.files = files;
  form.requestSubmit();
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  forget();
  const [chosen] = file.files;
  status.textContent = chosen ? `Scoring ${chosen.name}…` : "Scoring…";
  try {
    if (!prompts.length) await loadPrompts();
    await (chosen ? scoreFile(chosen) : scoreText());
    status.textContent = "";
    result.querySelector("h2").focus();
    result.scrollIntoView();
  } catch (error) {
    report(error);
  }
});
loadPrompts().catch(report);
