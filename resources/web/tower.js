// The Tower of Hanoi, by tapping, dragging or typing.

import {Message, button, fill, make} from './dom.js';
import {say} from './words.js';

/** @import {Act, Tower, View} from './types.js' */

const pegs = ['A', 'B', 'C'];
/** A finger that moves fewer pixels than this is tapping. */
const dragDistance = 12;

/**
 * @param {Act} act
 * @returns {View<Tower>}
 */
export function towerView(act) {
  const title = make('h1', '');
  const note = make('p', 'note');
  const message = new Message();
  const layer = make('div', 'discs');
  const pegButtons = pegs.map(makePeg);
  const stage = make('div', 'card tower', ...pegButtons, make('div', 'base'), layer);
  const undo = button(say('undo'), () => send({type: 'UNDO'}));
  const restart = button('', askToRestart);

  /** @type {Tower} */
  let tower;
  /** Each disc's peg, the smallest first. It runs ahead of the server on a slow network. */
  let position = '';
  let unanswered = 0;
  let held = '';
  let asksToRestart = false;
  /** @type {?{peg: string, x: number, y: number, hasMoved: boolean}} */
  let drag = null;
  let droppedAt = -Infinity;
  /** @type {HTMLElement[]} */
  let discs = [];

  /**
   * @param {string} peg
   * @param {number} index
   * @returns {HTMLButtonElement}
   */
  function makePeg(peg, index) {
    const element = button('', () => performance.now() - droppedAt > 100 && tap(peg), 'peg');
    fill(element, make('span', '', peg === 'C' ? 'C ⚑' : peg));
    element.style.left = `${index * 33.33}%`;
    element.id = `peg-${peg}`;
    element.addEventListener('pointerdown', (event) => {
      drag = {peg, x: event.clientX, y: event.clientY, hasMoved: false};
      element.setPointerCapture(event.pointerId);
    });
    return element;
  }

  /** @param {{type: string, from?: string, to?: string}} action */
  async function send(action) {
    held = '';
    asksToRestart = false;
    ++unanswered;
    draw();
    const refusal = await act(action);
    --unanswered;
    show(tower);
    message.refuse(refusal === 'rule' ? `${tower.rule}` : refusal);
  }

  function askToRestart() {
    if (tower.done || asksToRestart) {
      send({type: 'RESTART'});
    } else {
      asksToRestart = true;
      draw();
    }
  }

  /** @param {string} peg */
  function tap(peg) {
    asksToRestart = false;
    if (tower.done) return;
    if (held && held !== peg) {
      move(held, peg);
    } else {
      const isEmpty = !position.includes(peg);
      held = held || isEmpty ? '' : peg;
      draw();
      if (isEmpty) message.refuse('no-move');
    }
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  function move(from, to) {
    const fits = !position.includes(to) || position.indexOf(from) < position.indexOf(to);
    if (fits && !tower.rule) position = position.replace(from, to);
    send({type: 'MOVE', from, to});
  }

  function draw() {
    const height = Math.min(14, 70 / position.length);
    discs.forEach((disc, index) => {
      const peg = position[index];
      const isHeld = index === position.indexOf(held || '-');
      if (isHeld && drag && drag.hasMoved) return;
      const level = position.slice(index + 1).split(peg).length - 1;
      disc.classList.remove('dragged');
      disc.style.width = `${11 + 17 * (index + 1) / position.length}%`;
      disc.style.height = `${height}%`;
      disc.style.left = `${(pegs.indexOf(peg) + 0.5) * 33.33}%`;
      disc.style.bottom = `${isHeld ? 78 : level * height}%`;
    });
    pegButtons.forEach((element, index) => {
      const stack = [...position].map((peg, disc) => peg === pegs[index] ? disc + 1 : 0);
      element.classList.toggle('held', pegs[index] === held);
      element.setAttribute('aria-label',
          say('peg', {peg: pegs[index], discs: stack.filter(Boolean).join(', ')}));
    });
    undo.disabled = tower.done || tower.moves === 0;
    restart.disabled = tower.moves === 0;
    restart.textContent = say(tower.done ? 'tryAgain' : asksToRestart ? 'reallyRestart' : 'restart');
    restart.className = tower.done || asksToRestart ? 'primary' : '';
    if (tower.done) message.show(verdict(), 'good');
    else message.show(say(held ? 'dropDisc' : 'liftDisc'), held ? 'turn' : '');
  }

  /** @returns {string} */
  function verdict() {
    const words = {n: tower.moves, minimum: tower.minimum || ''};
    if (!tower.minimum) return say('towerDone', words);
    return say(tower.minimum === String(tower.moves) ? 'towerBest' : 'towerLonger', words);
  }

  /** @param {Tower} shown */
  function show(shown) {
    tower = shown;
    const count = tower.state.length;
    if (unanswered === 0) position = tower.state;
    if (tower.done || !position.includes(held)) held = '';
    if (discs.length !== count) {
      discs = [...tower.state].map((peg, index) =>
        make('div', `disc hue${index % 10}`, count <= 8 && String(index + 1)));
      fill(layer, ...discs);
    }
    title.textContent = say('towerTitle', {n: count});
    note.textContent = [
      say('moves', {n: tower.moves}),
      tower.best && say('best', {n: tower.best}),
      tower.rule && say(`refused:${tower.rule}`),
    ].filter(Boolean).join(' · ');
    draw();
  }

  stage.addEventListener('pointermove', (event) => {
    if (!drag || tower.done || !position.includes(drag.peg)) return;
    if (!drag.hasMoved) {
      if (Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < dragDistance) return;
      // A finger that slides while it puts a disc down does not pick up another.
      if (held && held !== drag.peg) return;
      held = drag.peg;
      draw();
      drag.hasMoved = true;
    }
    const box = layer.getBoundingClientRect();
    const disc = discs[position.indexOf(drag.peg)];
    disc.classList.add('dragged');
    disc.style.left = `${Math.min(Math.max(event.clientX - box.left, 0), box.width)}px`;
    disc.style.bottom = `${Math.max(box.bottom - event.clientY, 0)}px`;
  });
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    stage.addEventListener(type, (event) => {
      const dropped = drag;
      drag = null;
      if (!dropped || !dropped.hasMoved) return;
      droppedAt = performance.now();
      const box = layer.getBoundingClientRect();
      const third = Math.floor((event.clientX - box.left) / box.width * 3);
      const to = pegs[Math.min(Math.max(third, 0), 2)];
      if (type === 'pointerup' && to !== dropped.peg) move(dropped.peg, to);
      else draw();
    });
  }

  /**
   * @param {string} key
   * @returns {boolean}
   */
  function press(key) {
    const peg = pegs.includes(key.toUpperCase()) ? key.toUpperCase() : pegs[Number(key) - 1];
    if (peg) tap(peg);
    else if (key === 'Backspace') undo.click();
    return Boolean(peg) || key === 'Backspace';
  }

  const element = make('section', '', title, note, stage, message.element,
      make('div', 'buttons', undo, restart));
  return {element, show, press};
}
