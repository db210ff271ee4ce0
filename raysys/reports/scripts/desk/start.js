// What is drawn again after a change, and the desk's start.

/** Draw all that shows these essays' grades. It rebuilds no button, since one may be half way through a click. */
function drawGrades(essays) {
  for (const essay of essays) {
    drawOutcome(essay);
    drawRow(essay);
  }
  if (essays.includes(openEssay)) drawBar(openEssay);
  drawSuggestions();
  drawOverview();
  REPORT.prompts.forEach(drawLevel);
}

function drawEverything() {
  ESSAYS.forEach(drawNotes);
  drawGrades(ESSAYS);
  if (openEssay) drawPanel(openEssay);
}

startWork(drawEverything);
startList();
startLevelPanel();
startMarking();
startGradebook();
startCopies();
drawEverything();
startNavigation();
addEventListener("beforeprint", () => {
  document.activeElement?.blur(); // this keeps a mark that is still being typed
  drawGrades(ESSAYS); // the click on Print may have put off drawing it
  if (openEssay) drawNotes(openEssay); // this closes a note's box
});
