// Pages live after the #, so the server has one page and any link survives a reload.

/** Such as ["room", "ABC234"]. */
export const route = () => location.hash.split("/").slice(1);

export const link = (...parts) => `#/${parts.join("/")}`;

export function go(...parts) {
  location.hash = link(...parts);
}

/** Goes somewhere without leaving this page in the history. */
export const replace = (...parts) => location.replace(link(...parts));
