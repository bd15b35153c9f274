// Brings a highlight into view.

// The eye rests above the middle, and a long quote has room below.
const READING_LINE = 0.3;

/** Jumps rather than glides, since every page passed on the way would be fetched. */
export function scrollTo(scroller, target) {
  const frame = scroller.getBoundingClientRect();
  const { top, left, right } = target.getBoundingClientRect();
  scroller.scrollTop += top - frame.top - frame.height * READING_LINE;
  if (left < frame.left || right > frame.right) {
    scroller.scrollLeft += (left + right - frame.left - frame.right) / 2;
  }
}
