// Builds elements. A string among the children is always text, so no name can become markup.

import {say} from './words.js';

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const hadFocus = parent.contains(document.activeElement) && document.activeElement !== parent;
  const focused = hadFocus && document.activeElement ? document.activeElement.textContent : null;
  parent.textContent = '';
  for (const child of children) {
    if (child) parent.appendChild(typeof child === 'string' ? document.createTextNode(child) : child);
  }
  // A keyboard's user keeps their place when a row of buttons is made anew.
  const same = Array.from(parent.querySelectorAll('button'))
      .find((each) => each.textContent === focused);
  if (same) same.focus({preventScroll: true});
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  fill(element, ...children);
  return element;
}

/**
 * @param {string} text
 * @param {() => unknown} press
 * @param {string} [className]
 * @returns {HTMLButtonElement}
 */
export function button(text, press, className = '') {
  const element = make('button', className, text);
  element.type = 'button';
  element.addEventListener('click', press);
  return element;
}

/**
 * @param {string} name One of the program's drawings.
 * @param {string} [className]
 * @returns {HTMLImageElement}
 */
export function art(name, className = 'art') {
  const image = make('img', className);
  image.src = `art/${name}.svg`;
  image.alt = '';
  return image;
}

/** The line that says what to do next, or what has just happened. */
export class Message {
  constructor() {
    this.element = make('p', 'message');
    this.element.setAttribute('role', 'status');
  }

  /**
   * @param {string} text
   * @param {'' | 'turn' | 'good' | 'bad'} [tone]
   */
  show(text, tone = '') {
    // A screen reader says the line again whenever it is set.
    if (this.element.textContent !== text) this.element.textContent = text;
    this.element.className = `message ${tone}`;
  }

  /** @param {string} text */
  prefix(text) {
    this.element.textContent = text + this.element.textContent;
  }

  /** @param {?string} refusal With null, the message stays as it is. */
  refuse(refusal) {
    if (refusal) this.show(say(`refused:${refusal}`, {}, 'refused'), 'bad');
  }
}
