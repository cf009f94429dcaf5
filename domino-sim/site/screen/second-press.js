// A double tap, or a second Enter, must not land on whatever the first one has brought up.

const QUICK_MS = 500;
const NEAR_PX = 24;

/** @type {{click: MouseEvent, control: Element | null} | null} */
let last = null;

/**
 * A click that a key made has no place.
 * @type {(first: MouseEvent, second: MouseEvent) => boolean}
 */
function isRepeat(first, second) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const byKey = [first, second].filter(({ detail }) => detail === 0).length;
  const together = byKey === 2 || (byKey === 0 && distance < NEAR_PX);
  return together && second.timeStamp - first.timeStamp < QUICK_MS;
}

/** @type {(click: MouseEvent) => void} */
function onClick(click) {
  if (!click.isTrusted || !(click.target instanceof Element)) {
    return;
  }
  const control = click.target.closest("button, [data-place]");
  const mayRepeat = control === last?.control && control?.hasAttribute("data-repeats");
  if (control && last?.control && !mayRepeat && isRepeat(last.click, click)) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    last = { click, control };
  }
}

export function ignoreSecondPresses() {
  document.addEventListener("click", onClick, { capture: true });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter" && key !== " ") {
      last = null;
    }
  });
}
