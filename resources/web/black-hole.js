// Kaprekar's routine by hand: pick a number, arrange its cards, and subtract.

import {Message, button, fill, make} from './dom.js';
import {say} from './words.js';

/** @import {Act, Action, BlackHole, View} from './types.js' */

/**
 * @param {string} digit
 * @returns {HTMLElement}
 */
function card(digit) {
  return make('span', `digit hue${digit}`, digit);
}

/**
 * @param {Act} act
 * @returns {View<BlackHole>}
 */
export function blackHoleView(act) {
  const title = make('h1', '');
  const work = make('div', 'card');
  const message = new Message();
  const keys = make('div', '');
  const steps = make('ol', 'steps');

  /** @type {BlackHole} */
  let hole;
  /** @type {string[]} The boxes to fill. While arranging, both rows are in it. */
  let cells = [];
  let cursor = 0;
  let showsSlip = false;
  let isSending = false;

  /** @param {Action} action */
  async function send(action) {
    if (isSending) return;
    isSending = true;
    const refusal = await act(action);
    isSending = false;
    if (refusal) return message.refuse(refusal);
    if (!hole.slip) return;
    showsSlip = true;
    if (hole.stage === 'arrange') {
      cursor = hole.slip.kind === 'not-largest' ? 0 : hole.digits;
      cells.fill('', cursor, cursor + hole.digits);
    } else {
      cursor = hole.slip.column;
    }
    draw();
  }

  function check() {
    if (cells.includes('')) return;
    const text = cells.join('');
    if (hole.stage === 'pick') send({type: 'PICK', number: text});
    else if (hole.stage === 'subtract') send({type: 'SUBTRACT', difference: text});
    else send({type: 'ARRANGE', high: text.slice(0, hole.digits), low: text.slice(hole.digits)});
  }

  /** @returns {string[]} The number's cards, with a gap for each that the present row has used. */
  function freeCards() {
    const cards = [...(hole.number || '')];
    for (const digit of cells.slice(cursor < hole.digits ? 0 : hole.digits, cursor)) {
      cards[cards.indexOf(digit)] = '';
    }
    return cards;
  }

  /** @param {string} digit */
  function write(digit) {
    if (isSending || cursor < 0 || cursor >= cells.length) return;
    if (hole.stage === 'arrange' && !freeCards().includes(digit)) return;
    cells[cursor] = digit;
    // A subtraction is written from the ones column.
    cursor += hole.stage === 'subtract' ? -1 : 1;
    showsSlip = false;
    draw();
    if (hole.stage === 'arrange') check();
  }

  function erase() {
    if (isSending) return;
    const before = cursor + (hole.stage === 'subtract' ? 1 : -1);
    if (!cells[cursor] && before >= 0 && before < cells.length) cursor = before;
    cells[cursor] = '';
    showsSlip = false;
    draw();
  }

  /**
   * @param {number} first
   * @returns {HTMLElement[]} A row of boxes, of which that one is the first.
   */
  function boxes(first) {
    return cells.slice(first, first + hole.digits).map((digit, column) => {
      const isNext = first + column === cursor;
      const isWrong = isNext && showsSlip && hole.stage === 'subtract';
      const look = isWrong ? 'empty wrong' : isNext ? 'empty next' : digit ? `hue${digit}` : 'empty';
      if (hole.stage === 'arrange') return make('span', `digit ${look}`, digit);
      const box = button(digit, () => {
        cursor = column;
        draw();
      }, `digit ${look}`);
      box.tabIndex = -1;
      return box;
    });
  }

  /** @param {string} label */
  function showKeypad(label) {
    const go = button(label, check, 'primary');
    go.disabled = cells.includes('');
    fill(keys,
        make('div', 'keypad', ...[...'1234567890'].map((digit) => button(digit, () => write(digit)))),
        make('div', 'buttons', button(say('erase'), erase), go));
  }

  function drawArranging() {
    const free = freeCards();
    fill(work,
        make('div', 'digits', make('span', 'label', say('largest')), ...boxes(0)),
        make('div', 'digits', make('span', 'label', say('smallest')), ...boxes(hole.digits)));
    const cards = [...(hole.number || '')].map((digit, index) => {
      const each = button(digit, () => write(digit), `digit hue${digit}`);
      each.disabled = !free[index];
      return each;
    });
    fill(keys, make('div', 'digits centred', ...cards),
        make('div', 'buttons', button(say('erase'), erase)));
    message.show(say(cursor < hole.digits ? 'makeLargest' : 'makeSmallest'));
  }

  function draw() {
    const number = hole.number || '';
    title.textContent = say(`hole:${hole.stage}`, {n: hole.digits, number});
    if (hole.stage === 'pick') {
      fill(work, make('div', 'digits centred', ...boxes(0)));
      showKeypad(say('start'));
      message.show(say('pickNote'));
    } else if (hole.stage === 'arrange') {
      drawArranging();
    } else if (hole.stage === 'subtract') {
      fill(work, make('div', 'sum',
          make('div', 'digits', ...[...(hole.high || '')].map(card)),
          make('div', 'digits', make('span', 'sign', '−'), ...[...(hole.low || '')].map(card)),
          make('div', 'digits result', ...boxes(0))));
      showKeypad(say('check'));
      message.show(say('subtractNote'));
    } else {
      fill(work, make('div', 'hole', number));
      fill(keys, button(say('anotherNumber'), () => send({type: 'RESTART'}), 'primary'));
      // The last subtraction only showed that the number gives itself.
      const words = {start: hole.start || '', number, n: hole.steps.length - 1};
      message.show(say(words.n > 0 ? 'holeDone' : 'holeAtOnce', words), 'good');
    }
    if (showsSlip && hole.slip) message.show(say(`slip:${hole.slip.kind}`), 'bad');
    fill(steps, ...hole.steps.map((step) =>
      make('li', '', `${step.high} − ${step.low} = ${step.difference}`)));
  }

  /** @param {BlackHole} shown */
  function show(shown) {
    const goesOn = hole && hole.stage === shown.stage && hole.steps.length === shown.steps.length;
    hole = shown;
    if (!goesOn) {
      cells = new Array(hole.digits * (hole.stage === 'arrange' ? 2 : 1)).fill('');
      cursor = hole.stage === 'subtract' ? hole.digits - 1 : 0;
      showsSlip = false;
    }
    draw();
  }

  /**
   * @param {string} key
   * @returns {boolean}
   */
  function press(key) {
    if (hole.stage === 'done') return false;
    if (/^[0-9]$/.test(key)) write(key);
    else if (key === 'Backspace') erase();
    else if (key === 'Enter' && !cells.includes('')) check();
    else return false;
    return true;
  }

  return {element: make('section', 'narrow', title, work, message.element, keys, steps), show, press};
}
