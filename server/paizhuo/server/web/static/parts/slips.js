// Clicks that were meant for something that is no longer there.

const SETTLING_MS = 500;

const swallow = (event) => {
  event.preventDefault();
  event.stopPropagation();
};

/** A double click is one press, unless its second click meets the very same control. */
export function ignoreSecondClicks() {
  let first = {};
  const hear = (event) => {
    const control = event.target.closest("button:not(.card), a");
    const meaning = `${control?.textContent} ${control?.getAttribute("aria-pressed")}`;
    if (event.detail < 2) first = { control, meaning };
    else if (control && (control !== first.control || meaning !== first.meaning)) swallow(event);
  };
  document.addEventListener("click", hear, true);
}

/** An element that has just appeared takes no clicks, until they have stopped coming for a moment. */
export function settle(element, milliseconds = SETTLING_MS) {
  let timer = 0;
  const open = () => {
    element.removeAttribute("aria-disabled");
    element.removeEventListener("click", refuse, true);
  };
  const opensAt = performance.now() + milliseconds;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(open, Math.max(SETTLING_MS, opensAt - performance.now()));
  };
  const refuse = (event) => {
    swallow(event);
    wait();
  };
  element.setAttribute("aria-disabled", "true");
  element.addEventListener("click", refuse, true);
  wait();
}
