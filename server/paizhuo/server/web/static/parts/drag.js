// Dragging by pointer events, since HTML's own does not work by touch.

const SLACK = 8; // pixels that a tap may wander

let dragged = null; // so that the click which ends a drag is no tap

/** Gives the handlers for an element. `drop` gets the element under the pointer. */
export function draggable({ tap, drop }) {
  return {
    onclick(event) {
      if (event.currentTarget !== dragged || event.detail === 0) tap(event);
    },
    onpointerdown(start) {
      if (start.button !== 0) return;
      const element = start.currentTarget;
      const over = new AbortController();
      const listen = (type, listener) => element.addEventListener(type, listener, { signal: over.signal });
      dragged = null;
      element.setPointerCapture(start.pointerId);
      listen("pointermove", ({ clientX, clientY }) => {
        const [x, y] = [clientX - start.clientX, clientY - start.clientY];
        if (Math.hypot(x, y) > SLACK) dragged = element;
        if (!dragged) return;
        element.dataset.dragged = "";
        element.style.translate = `${x}px ${y}px`;
      });
      listen("lostpointercapture", () => {
        over.abort();
        delete element.dataset.dragged;
        element.style.translate = "";
      });
    },
    onpointerup({ currentTarget, clientX, clientY }) {
      if (currentTarget !== dragged) return;
      drop(document.elementsFromPoint(clientX, clientY).find((element) => !currentTarget.contains(element)));
    },
  };
}
