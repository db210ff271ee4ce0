// The class at a glance: counts, the spread of grades, and what it most needs. Held essays count in neither chart.

const MOST_BARS = 13;
const MOST_NEEDS = 5;

function drawOverview() {
  const held = ESSAYS.filter(isHeld);
  const counts = {
    essays: ESSAYS.length,
    scored: ESSAYS.length - held.length,
    held: held.filter((essay) => essay.is_scored).length,
    unscored: held.filter((essay) => !essay.is_scored).length,
  };
  const hers = ESSAYS.filter((essay) => herMark(essay) !== null).length;
  byId("counts").textContent = `${say("class_counts", counts)} ${say("yours", { count: hers })}`;
  byId("spread").replaceChildren(...REPORT.prompts.flatMap(spreadChart));
  byId("needs").replaceChildren(needsChart(ESSAYS.filter((essay) => !isHeld(essay))));
}

/** Return a prompt's heading, if there are several, and its bars. On a long scale a bar takes several steps. */
function spreadChart(prompt) {
  const scale = herScale(prompt);
  const grades = essaysOn(prompt).map(gradeOf).filter(Boolean);
  const stepsABar = Math.ceil((stepCount(scale) + 1) / MOST_BARS);
  const bars = [];
  for (let step = 0; step <= stepCount(scale); step += stepsABar) {
    const low = nearest(scale, scale.low + step * scale.step);
    const high = nearest(scale, low + (stepsABar - 1) * scale.step);
    const count = grades.filter(({ value }) => value >= low && value <= high).length;
    bars.unshift({ name: high > low ? `${low}–${high}` : String(low), count, shown: String(count) });
  }
  const chart = barChart(bars, Math.max(1, ...bars.map((bar) => bar.count)));
  return REPORT.prompts.length > 1 && prompt.name ? [element("h3", {}, prompt.name), chart] : [chart];
}

function needsChart(essays) {
  const counts = new Map();
  for (const need of essays.flatMap(needsOf)) counts.set(need, (counts.get(need) ?? 0) + 1);
  const bars = [...counts].map(([name, count]) => ({
    name,
    count,
    shown: say("need_count", { count, essays: essays.length }),
  }));
  return barChart(bars.sort((one, other) => other.count - one.count).slice(0, MOST_NEEDS), essays.length);
}

function barChart(bars, fullCount) {
  const rows = bars.map(({ name, count, shown }) => {
    const bar = element("i", { style: `width: ${(100 * count) / fullCount}%` });
    return element("tr", {}, element("th", { scope: "row" }, name), element("td", {}, bar), element("td", {}, shown));
  });
  return element("table", { className: "bars" }, ...rows);
}
