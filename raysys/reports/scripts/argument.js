// From a passage to its card or note, and back. The links are in the HTML; this opens, lights and focuses their ends.

const PASSAGE_LINKS = ".raysys-argument .tag, .raysys-argument .find, .note .quote";
const PARTS = ".raysys-argument .text .part, .raysys-argument summary";

/** Return the class that a card or a note shares with its passage: n3 for a card, note2 for a note. */
function sharedClass(part) {
  const pattern = part.matches(".tag.noted, .note") ? /^note\d+$/ : /^n\d+$/;
  return [...part.classList, part.id.split("-")[1]].find((name) => pattern.test(name));
}

/** Give `state` to a card or note's passage and to the card, and take it from all else. `part` may be null. */
function light(part, state) {
  for (const earlier of document.querySelectorAll(`.${state}`)) earlier.classList.remove(state);
  const picture = part?.closest(".raysys-argument");
  for (const piece of picture?.querySelectorAll(`.${sharedClass(part)}`) ?? []) piece.classList.add(state);
}

/** Bring a card, a note or a passage's tag into view, with the focus on it. */
function goTo(target) {
  let card = target.closest("details");
  while (card) {
    card.open = true;
    card = card.parentElement.closest("details");
  }
  light(target, "lit");
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: "nearest" });
}

function follow(link) {
  goTo(byId(link.hash.slice(1)));
}

document.addEventListener("click", (event) => {
  const link = event.target.closest(PASSAGE_LINKS);
  const part = event.target.closest(PARTS);
  if (link) {
    event.preventDefault();
    follow(link);
  } else if (part?.matches("summary")) {
    light(part, "lit");
  } else if (part && getSelection().isCollapsed) {
    // A click that ends a selection is not a choice.
    follow(part.closest(".text").querySelector(`.tag.${sharedClass(part)}`));
  }
});
document.addEventListener("focusin", ({ target }) => {
  if (target.matches(PARTS)) light(target, "lit");
});
document.addEventListener("pointerover", ({ target, pointerType }) => {
  if (pointerType === "mouse") light(target.closest(PARTS), "hovered");
});
