// Chooses the language, and fills in the phrases.

import {phrases} from './phrases.js';
import {recall, remember} from './store.js';

let chosen = recall('language') || (navigator.language.startsWith('zh') ? 'zh-CN' : 'en');

/** @returns {string} */
export function language() {
  return chosen;
}

export function switchLanguage() {
  chosen = chosen === 'en' ? 'zh-CN' : 'en';
  remember('language', chosen);
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values] Each takes the place of its {name}.
 * @param {string} [otherKey] It stands in for a code that has no phrase of its own.
 * @returns {string}
 */
export function say(key, values = {}, otherKey = key) {
  const phrase = (phrases[key] || phrases[otherKey])[chosen === 'en' ? 0 : 1];
  return phrase.replace(/\{(\w+)\}/g, (whole, name) =>
    name === 's' ? (values.n === 1 ? '' : 's') : String(values[name]));
}
