// The page is a function of the state: views describe elements with `h`, and `redraw` changes only
// what differs, so focus, typing and animations survive. Strings always become text nodes.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked"]);
const drawnFrom = new WeakMap();
let draw = null;
let waiting = false;

/** Describes an element: h("button.big", {onclick}, "Play"). `key` tells siblings apart. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const given = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, on] of Object.entries(given.class ?? {})) if (on) classes.push(name);
  return new Description(tag || "div", { ...given, class: classes.join(" ") || null }, flatten(rest));
}

export function mount(root, view, drawn = () => {}) {
  draw = () => {
    patchChildren(root, flatten([view()]));
    drawn();
  };
  draw();
}

export function redraw() {
  if (waiting) return;
  waiting = true;
  // A task rather than a frame, which a tab in the background never gets.
  setTimeout(() => {
    waiting = false;
    draw?.();
  });
}

class Description {
  constructor(tag, attributes, children) {
    Object.assign(this, { tag, attributes, children });
  }
}

/** Gives each child an identity. One that is left out keeps its place, so the rest keep theirs. */
function flatten(children, path = "") {
  return children.flatMap((child, index) => {
    if (Array.isArray(child)) return flatten(child, `${path}${index}.`);
    if (child === null || child === undefined || child === false || child === "") return [];
    return [[`${path}${child.attributes?.key ?? index} ${child.tag}`, child]];
  });
}

function patchChildren(parent, children) {
  const wanted = new Set(children.map(([identity]) => identity));
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const identity = drawnFrom.get(node)?.identity;
    if (wanted.has(identity) && !kept.has(identity)) kept.set(identity, node);
    else {
      node.close?.(); // a dialog gives the focus back only if it is closed
      node.remove();
    }
  }
  let next = parent.firstChild;
  for (const [identity, child] of children) {
    const node = kept.get(identity) ?? create(parent, child);
    kept.delete(identity);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
    patch(node, identity, child);
  }
}

function create(parent, child) {
  if (!(child instanceof Description)) return document.createTextNode("");
  const inSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

function patch(node, identity, child) {
  const before = drawnFrom.get(node)?.child;
  if (before === child) return;
  drawnFrom.set(node, { identity, child });
  if (!(child instanceof Description)) {
    node.data = child;
    return;
  }
  patchChildren(node, child.children);
  const [old, now] = [before?.attributes ?? {}, child.attributes];
  for (const name of Object.keys({ ...old, ...now })) {
    if (PROPERTIES.has(name)) {
      if (node[name] !== now[name]) node[name] = now[name];
    } else if (old[name] !== now[name]) set(node, name, now[name], old[name]);
  }
  if (!before) now.created?.(node);
  now.updated?.(node);
}

function set(node, name, value, old) {
  if (name === "key" || name === "created" || name === "updated") return;
  if (name === "style") {
    // Through the style object, since the content security policy forbids the attribute.
    for (const key of Object.keys({ ...old, ...value })) node.style.setProperty(key, value?.[key] ?? "");
  } else if (name.startsWith("on")) {
    node[name] = value
      ? (event) => {
          value(event);
          redraw();
        }
      : null;
  } else if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) {
    node.removeAttribute(name);
  } else {
    node.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}
