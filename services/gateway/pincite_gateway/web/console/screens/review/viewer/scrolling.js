// Brings a highlight into view.

// The eye rests above the middle, and a long quote has room below.
const READING_LINE = 0.3;
// A highlight this far down the view needs no scrolling, and the page stays still.
const IN_SIGHT = { from: 0.05, to: 0.6 };

/** Jumps rather than glides, since every page passed on the way would be fetched. */
export function scrollTo(scroller, target) {
  const frame = scroller.getBoundingClientRect();
  const { top, left, right } = target.getBoundingClientRect();
  const depth = (top - frame.top) / frame.height;
  if (depth < IN_SIGHT.from || depth > IN_SIGHT.to) {
    scroller.scrollTop += (depth - READING_LINE) * frame.height;
  }
  if (left < frame.left || right > frame.right) {
    scroller.scrollLeft += (left + right - frame.left - frame.right) / 2;
  }
}
