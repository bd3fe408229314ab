// What the browser remembers. A tab's own value comes first, so that two pupils can share a
// browser. With storage switched off, everything works until the next reload.

/** @type {Map<string, string>} */
const memory = new Map();

/**
 * @param {string} name
 * @returns {string}
 */
export function recall(name) {
  try {
    const own = sessionStorage.getItem(name);
    return own === null ? localStorage.getItem(name) || '' : own;
  } catch (refused) {
    return memory.get(name) || '';
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    sessionStorage.setItem(name, value);
    localStorage.setItem(name, value);
  } catch (refused) {
    memory.set(name, value);
  }
}

/** @returns {string} A secret by which the class knows this browser again. */
export function deviceSecret() {
  const secret = recall('device') || crypto.getRandomValues(new Uint32Array(4)).join('-');
  remember('device', secret);
  return secret;
}
