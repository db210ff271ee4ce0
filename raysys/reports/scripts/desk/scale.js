// Arithmetic on a scale, which is {low, high, step}. It rounds as scoring/scale.py does.

const STEP_TOLERANCE = 0.006; // a third of a point is typed as .33
const MOST_STEPS = 1000;

/** Return the closest step within the scale. Halves go up. */
function nearest(scale, value) {
  const steps = Math.floor((value - scale.low) / scale.step + 0.5);
  const snapped = Number((scale.low + steps * scale.step).toFixed(6));
  return Math.min(Math.max(snapped, scale.low), scale.high);
}

function holds(scale, value) {
  return Math.abs(nearest(scale, value) - value) <= STEP_TOLERANCE;
}

/** Return where a value lies on its scale, from 0 to 1. */
function toShare(scale, value) {
  return (value - scale.low) / (scale.high - scale.low);
}

function fromShare(scale, share) {
  return scale.low + share * (scale.high - scale.low);
}

function haveSameEnds(scale, other) {
  return scale.low === other.low && scale.high === other.high;
}

function stepCount(scale) {
  return Math.round((scale.high - scale.low) / scale.step);
}

function isUsableScale(scale) {
  const steps = stepCount(scale);
  const endsOnAStep = Math.abs(scale.low + steps * scale.step - scale.high) <= STEP_TOLERANCE;
  return scale.step > 0 && steps >= 1 && steps <= MOST_STEPS && endsOnAStep;
}

/** Read a number as people type it, with a decimal point or a comma. Returns NaN for anything else. */
function readNumber(typed) {
  const text = typed.normalize("NFKC").trim().replace(",", ".");
  return /^-?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : NaN;
}

/** Read a mark such as "14" or "14 / 20". Returns null unless it lies on the scale. */
function readMark(scale, typed) {
  const [mark, ...totals] = typed.split("/").map(readNumber);
  const isOutOfTheTop = totals.every((total) => total === scale.high);
  return isOutOfTheTop && holds(scale, mark) ? nearest(scale, mark) : null;
}
