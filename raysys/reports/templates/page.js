const [form, text, prompts, key, status, notice, result] = ["form", "#text", "#prompt", "#key", "#status", "#notice", "#result"]
  .map((selector) => document.querySelector(selector));
let pending = new AbortController();

async function ask(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).detail ?? `Error ${response.status}.`);
  return response;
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
  result.replaceChildren();
  status.textContent = "";
}

function report(error) {
  if (error.name === "AbortError") return;
  status.textContent = error instanceof TypeError ? "The service cannot be reached." : error.message;
}

text.addEventListener("input", forget);
prompts.addEventListener("change", forget);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  forget();
  status.textContent = "Scoring…";
  try {
    if (!prompts.length) await loadPrompts();
    const response = await ask("page/result", {
      method: "POST",
      headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key.value}` }) },
      body: JSON.stringify({ text: text.value, prompt: prompts.value }),
      signal: pending.signal,
    });
    result.innerHTML = await response.text(); // the server has escaped the essay
    status.textContent = "";
    text.scrollTop = 0;
    result.querySelector("h2").focus();
  } catch (error) {
    report(error);
  }
});
loadPrompts().catch(report);
