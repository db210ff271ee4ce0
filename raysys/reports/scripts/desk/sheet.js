// The top and the foot of a student's sheet: the grade, and whose it is.

function drawOutcome(essay) {
  const sheet = sheetOf(essay);
  const prompt = promptOf(essay);
  const grade = gradeOf(essay);
  const isModels = grade?.source === "model";

  const lines = grade ? gradeLines(essay, grade) : [element("p", {}, say("not_marked"))];
  sheet
    .querySelector(".outcome")
    .replaceChildren(...[...lines, traitLine(essay), rubricLine(prompt, grade)].filter(Boolean));

  sheet.classList.toggle("padding-cleared", !openFlags(essay).includes("padding"));

  // The model's sum does not add up to any other grade than its own.
  sheet.querySelector(".explanation")?.toggleAttribute("hidden", !isModels);
  const isScoredByModel = grade && grade.source !== "teacher";
  sheet.querySelector(".caution")?.replaceChildren(say(isScoredByModel ? "caution" : "caution_notes", REPORT));
}

function gradeLines(essay, grade) {
  const value = element("strong", {}, String(grade.value));
  const score = element(
    "p",
    { className: "score" },
    `${say("score")} `,
    value,
    ` ${say("scale", herScale(promptOf(essay)))}`,
  );
  const whose = element("p", { className: "whose" }, say(`by_${grade.source}`));
  if (grade.source === "model") {
    const range = { low: essay.score_low, high: essay.score_high };
    whose.append(" ", range.high > range.low ? say("likely_range", range) : say("likely", essay));
  }
  return [score, whose];
}

function traitLine(essay) {
  const traits = traitsOf(essay).filter((trait) => trait.value !== null);
  const line = element("p", { className: "traits" });
  for (const trait of traits) {
    const whose = trait.mark === null ? say("source_model") : say("from_teacher");
    line.append(line.firstChild ? ", " : "", `${trait.name} `, element("strong", {}, String(trait.value)));
    line.append(` / ${trait.scale.high} (${whose})`);
  }
  return traits.length ? line : null;
}

/** Return the rubric's words for a grade. The rubric is for the model's scale, and says nothing of another. */
function rubricLine(prompt, grade) {
  const text = new Map(prompt.rubric).get(grade?.value);
  return text && haveSameEnds(herScale(prompt), prompt.scale) ? element("p", { className: "descriptor" }, text) : null;
}
