// Web storage, which a browser's privacy settings may refuse. Then all is forgotten with the page.

const PREFIX = "paizhuo.";

function store(name) {
  function use(work) {
    try {
      return work(window[name]);
    } catch {
      return null;
    }
  }
  const read = (fullKey) => use((storage) => JSON.parse(storage.getItem(fullKey)));
  return {
    get: (key) => read(PREFIX + key),
    set: (key, value) => use((storage) => storage.setItem(PREFIX + key, JSON.stringify(value))),
    remove: (key) => use((storage) => storage.removeItem(PREFIX + key)),
    /** The values whose keys begin so. */
    under: (start) =>
      (use(Object.keys) ?? [])
        .filter((fullKey) => fullKey.startsWith(PREFIX + start))
        .map(read)
        .filter(Boolean),
  };
}

export const thisTab = store("sessionStorage");
export const thisBrowser = store("localStorage");
