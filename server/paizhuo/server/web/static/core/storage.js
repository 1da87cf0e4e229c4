// Web storage, which a browser's privacy settings may refuse.

function store(name) {
  return {
    get(key) {
      try {
        return JSON.parse(window[name].getItem(`paizhuo.${key}`));
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        window[name].setItem(`paizhuo.${key}`, JSON.stringify(value));
      } catch {
        // Then it is forgotten with the page.
      }
    },
  };
}

export const thisTab = store("sessionStorage");
export const thisBrowser = store("localStorage");
