// The gradebook, and the layouts in which Moodle and Canvas import grades.

const MARKED_BY = { teacher: "teacher", model: "model", moved: "model, moved" };

/**
 * Return the gradebook's header and rows. `textOf` gives the text to write for an essay.
 * Only `human_score` has a name that `calibrate` and `train` take for a mark, so a model never learns its own scores.
 */
function gradebookRows(textOf) {
  const columns = [
    ["essay_id", (essay) => essay.id],
    ["name", (essay) => essay.name],
    ESSAYS.some((essay) => essay.email) && ["email", (essay) => essay.email],
    REPORT.has_prompts && ["prompt", (essay) => essay.prompt],
    ["grade", (essay) => gradeOf(essay)?.value],
    ["out_of", (essay) => herScale(promptOf(essay)).high],
    ["marked_by", (essay) => MARKED_BY[gradeOf(essay)?.source]],
    ["human_score", herMark],
    ["model_score", (essay) => essay.score],
    ...traitColumns(),
    ["feedback", feedbackText],
    ["essay", textOf],
  ].filter(Boolean);

  const taken = new Set(columns.map(([heading]) => heading));
  const kept = REPORT.kept.map((heading, index) => [
    taken.has(heading.toLowerCase()) ? `input_${heading}` : heading,
    (essay) => essay.kept[index],
  ]);
  columns.splice(-2, 0, ...kept); // before the two long texts
  return [
    columns.map(([heading]) => heading),
    ...ESSAYS.map((essay) => columns.map(([, cellOf]) => cellOf(essay) ?? null)),
  ];
}

function traitColumns() {
  const names = new Set(REPORT.prompts.flatMap((prompt) => prompt.traits.map((trait) => trait.name)));
  const traitOf = (essay, name) => traitsOf(essay).find((trait) => trait.name === name);
  return [...names].flatMap((name) => [
    [`grade_${name}`, (essay) => traitOf(essay, name)?.value],
    [`human_${name}`, (essay) => traitOf(essay, name)?.mark],
  ]);
}

/** Return the notes that the student gets, one a line, each with the passage that it speaks of. */
function feedbackText(essay) {
  const notes = standingNotes(essay).sort((one, other) => other.is_strength - one.is_strength);
  const quoted = (note) => (note.quote && note.kind !== "spelling" ? ` (“${note.quote}”)` : "");
  return notes.map((note) => note.text + quoted(note)).join("\n");
}

/**
 * Return one graded essay for each student of a platform, and the names of those who are in doubt.
 * A student may have handed in several files. Her own mark then comes first, and two that differ give none.
 * Nor does the model's score for one file count while another, which may be the real essay, has no grade.
 */
function gradedOn(platform) {
  const byStudent = new Map();
  for (const essay of ESSAYS.filter((essay) => essay.platform === platform)) {
    byStudent.set(essay.platform_number, [...(byStudent.get(essay.platform_number) ?? []), essay]);
  }
  const essays = [];
  const inDoubt = [];
  for (const files of byStudent.values()) {
    if (!files.some(gradeOf)) continue;
    const hers = files.filter((essay) => herMark(essay) !== null);
    const counting = hers.length ? hers : files;
    if (new Set(counting.map((essay) => gradeOf(essay)?.value)).size > 1) inDoubt.push(files[0].name);
    else essays.push(counting[0]);
  }
  return { essays, inDoubt };
}

/** Return the HTML that shows a text as it is, line by line. */
function asHtml(text) {
  return element("p", { innerText: text }).innerHTML;
}

const PLATFORM_ROWS = {
  // An assignment's "Upload grading worksheet".
  moodle: (essays) => [
    ["Identifier", "Full name", "Grade", "Last modified (grade)", "Feedback comments"],
    ...essays.map((essay) => [
      `Participant ${essay.platform_number}`,
      essay.name,
      gradeOf(essay).value,
      null,
      asHtml(feedbackText(essay)), // Moodle takes its comments for HTML
    ]),
  ],
  // The gradebook's "Import".
  canvas: (essays) => [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", fileStem(REPORT.title)],
    ...essays.map((essay) => [essay.name, essay.platform_number, null, null, null, gradeOf(essay).value]),
  ],
};

/** Download a file of grades, and say what it lacks. */
function downloadGrades(file, nameEnding, warning) {
  download(file, nameEnding);
  const count = ESSAYS.filter((essay) => !gradeOf(essay)).length;
  const refused = essaysWithRefusedMarks().map((essay) => essay.heading);
  const warnings = [
    count && say("without_grade", { count }),
    refused.length && say("marks_refused", { names: refused.join(", ") }),
    warning,
  ].filter(Boolean);
  tell([say("downloaded"), ...warnings].join(" "), { isLasting: warnings.length > 0 });
}

function downloadWorkbook() {
  // Half an essay would teach a model the wrong thing, so one that does not fit is left out whole.
  const fits = (essay) => essay.text.length < XLSX_CELL;
  const count = ESSAYS.filter((essay) => !fits(essay)).length;
  const rows = gradebookRows((essay) => (fits(essay) ? essay.text : null));
  downloadGrades(xlsxFile(rows), "gradebook.xlsx", count && say("too_long_for_excel", { count }));
}

function downloadFor(platform) {
  const { essays, inDoubt } = gradedOn(platform);
  const tops = new Set(essays.map((essay) => herScale(promptOf(essay)).high));
  const warnings = [
    inDoubt.length && say("two_grades", { names: inDoubt.join(", ") }),
    tops.size && say("platform_scale", { high: [...tops].join(" / ") }),
  ].filter(Boolean);
  downloadGrades(csvFile(PLATFORM_ROWS[platform](essays)), `grades for ${platform}.csv`, warnings.join(" "));
}

function startGradebook() {
  byId("gradebook-xlsx").addEventListener("click", downloadWorkbook);
  byId("gradebook-csv").addEventListener("click", () => {
    downloadGrades(csvFile(gradebookRows((essay) => essay.text)), "gradebook.csv");
  });
  for (const platform of Object.keys(PLATFORM_ROWS)) {
    const button = byId(`gradebook-${platform}`);
    button.hidden = !ESSAYS.some((essay) => essay.platform === platform);
    button.addEventListener("click", () => downloadFor(platform));
  }
}
