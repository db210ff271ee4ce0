// Small helpers for any page. Text is only ever put in as text, never as HTML.

function byId(id) {
  return document.getElementById(id);
}

/** Make an element with these properties. Children are elements or texts; empty ones are left out. */
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

/** Return a file's name without its suffix, and without what Windows forbids in one. */
function fileStem(name) {
  return name.replace(/\.\w{1,8}$/, "").replace(/[\\/:*?"<>|]/g, " ");
}
