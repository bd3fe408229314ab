// The form for joining a class or a table.

import {Message, art, button, fill, make} from './dom.js';
import {pause, request} from './link.js';
import {deviceSecret} from './store.js';
import {say} from './words.js';

/** @import {About} from './types.js' */

const claimTime = 1500;

/**
 * @param {About} about
 * @param {string} reason
 * @param {(token: string) => void} enter
 * @returns {{showIn: (parent: HTMLElement) => void}} What is typed outlasts a change of language.
 */
export function joinForm(about, reason, enter) {
  const isTable = about.kind === 'table';
  const name = make('input', '');
  const code = make('input', '');
  const message = new Message();
  const buttons = make('div', 'buttons');
  name.id = 'name';
  code.id = 'code';
  name.autocomplete = code.autocomplete = 'off';
  if (!isTable) code.setAttribute('inputmode', 'numeric');
  // The QR code carries the code after the #, which a browser never sends.
  code.value = new URLSearchParams(location.hash.slice(1)).get('code') || '';
  let asksCode = about.hasCode && !code.value;
  let refusal = '';
  let attempt = 0;
  /** @type {?HTMLElement} */
  let place = null;

  /** @param {{role?: string, claim?: boolean}} [extra] */
  async function join(extra = {}) {
    const own = ++attempt;
    const body = Object.assign(
        {name: name.value.trim(), code: code.value, device: deviceSecret()}, extra);
    let answer = await request('join', {body});
    while (own === attempt && answer.body.error === 'claim-waits') {
      showRefusal('claim-waits');
      await pause(claimTime);
      if (own === attempt) answer = await request('join', {body});
    }
    if (own !== attempt) return;
    if (answer.body.token) enter(answer.body.token);
    else showRefusal(answer.body.error || 'offline');
  }

  /** @param {string} cause */
  function showRefusal(cause) {
    refusal = cause;
    if (cause === 'code' && !asksCode && place) {
      asksCode = true;
      showIn(place);
    }
    if (cause === 'claim-waits') message.show(say('claimWaits'), 'turn');
    else message.refuse(isTable && cause === 'full' ? 'seat-taken' : cause);
    const submit = make('button', 'primary', say(isTable ? 'play' : 'join'));
    fill(buttons, submit,
        isTable && button(say('watch'), () => join({role: 'spectator'})),
        cause === 'name-taken' && button(say('claim'), () => join({claim: true})));
  }

  /** @param {HTMLElement} parent */
  function showIn(parent) {
    place = parent;
    const form = make('form', 'card',
        make('label', '', say('name'), name),
        asksCode && make('label', '', say(isTable ? 'tableCode' : 'code'), code),
        message.element, buttons);
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      join();
    });
    fill(parent, make('section', 'narrow',
        art(isTable ? 'lessons/stones' : 'lessons/tower'),
        make('h1', '', say(isTable ? 'joinTable' : 'joinClass')), form));
    if (reason) message.show(say(isTable ? 'lostTable' : reason), 'turn');
    showRefusal(refusal);
    (refusal === 'code' ? code : name).focus();
  }

  return {showIn};
}
