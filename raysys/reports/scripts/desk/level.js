// The rule that moves a class to the teacher's level and scale. benchmarks/desk_level.py runs this very file.
//
// It fits a line from the model's scores to her marks, both as shares of their scales. The line passes through the
// means. Eight marks say little about its slope, so that is pulled toward 1, which is the model's own spread.

const MARKS_NEEDED = 8;
const SLOPE_PULL = 0.05; // weighs as much as marks whose shares have this sum of squared deviations
const LEAST_SLOPE = 0.25; // the model's order is never flattened or turned round

/** Return the essays that she should mark: evenly spaced in the order of the model's scores. */
function suggest(essays) {
  if (essays.length <= MARKS_NEEDED) return [];
  const ranked = [...essays].sort((one, other) => one.raw_score - other.raw_score);
  const spacing = ranked.length / MARKS_NEEDED;
  return Array.from({ length: MARKS_NEEDED }, (_, index) => ranked[Math.floor((index + 0.5) * spacing)]);
}

/** Return {slope, intercept} for pairs of {model, teacher} shares. */
function fitLine(pairs) {
  const modelMean = mean(pairs.map((pair) => pair.model));
  const teacherMean = mean(pairs.map((pair) => pair.teacher));
  const squares = sum(pairs.map((pair) => (pair.model - modelMean) ** 2));
  const products = sum(pairs.map((pair) => (pair.model - modelMean) * (pair.teacher - teacherMean)));
  const slope = Math.max((products + SLOPE_PULL) / (squares + SLOPE_PULL), LEAST_SLOPE);
  return { slope, intercept: teacherMean - slope * modelMean };
}

/** Return the mark on her scale that the line gives for a share of the model's. */
function movedScore(line, modelShare, scale) {
  return nearest(scale, fromShare(scale, line.intercept + line.slope * modelShare));
}

/** Whether her marks differ from the model's, on average, by less than the standard error of that difference. */
function isWithinChance(pairs) {
  const gaps = pairs.map((pair) => pair.teacher - pair.model);
  const meanGap = mean(gaps);
  const variance = sum(gaps.map((gap) => (gap - meanGap) ** 2)) / (gaps.length - 1);
  return Math.abs(meanGap) < Math.sqrt(variance / gaps.length);
}

/**
 * Return how far, as a share of her scale, the `line` and her plain `average` miss her marks.
 * Each mark is foretold from the others, as an essay that she has not marked would be.
 */
function typicalMisses(pairs) {
  const misses = pairs.map((pair) => {
    const others = pairs.filter((other) => other !== pair);
    const line = fitLine(others);
    return {
      line: Math.abs(line.intercept + line.slope * pair.model - pair.teacher),
      average: Math.abs(mean(others.map((other) => other.teacher)) - pair.teacher),
    };
  });
  return { line: mean(misses.map((miss) => miss.line)), average: mean(misses.map((miss) => miss.average)) };
}

function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

function mean(numbers) {
  return sum(numbers) / numbers.length;
}
