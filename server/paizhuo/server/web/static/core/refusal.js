/** A request that was turned down. docs/errors.md lists the reasons and their values. */
export class Refusal extends Error {
  constructor({ code, message = code, reason = code, values = [] }) {
    super(message);
    this.code = code;
    this.reason = reason;
    // The server sends a list; the page's own refusals give an object.
    this.values = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v.name, v.value])) : values;
  }
}
