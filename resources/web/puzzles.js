// A set of Gobang puzzles, in any order.

import {Board, stonesOf} from './board.js';
import {Message, button, fill, make} from './dom.js';
import {say} from './words.js';

/** @import {Act, Action, Colour, Puzzles, View} from './types.js' */

/**
 * @param {Act} act
 * @returns {View<Puzzles>}
 */
export function puzzlesView(act) {
  const title = make('h1', '');
  const numbers = make('div', 'buttons numbers');
  const message = new Message();
  const buttons = make('div', 'buttons');
  const board = new Board((point) => send({type: 'PUT', point}),
      (point) => message.show(say('tapAgain', {point}), 'turn'));

  /** @param {Action} action */
  async function send(action) {
    message.refuse(await act(action));
  }

  /** @param {Puzzles} set */
  function showBoard({puzzle, moves, marks, phase}) {
    const given = /** @type {Colour[]} */ (['black', 'white'])
        .map((colour) => puzzle[colour].map((point) => ({point, colour})));
    // Numbers show the order in which a line ran.
    const played = stonesOf(moves, puzzle.toMove)
        .map((stone, index) => Object.assign({number: index + 1}, stone));
    board.show({size: puzzle.size, stones: [...given[0], ...given[1], ...played],
      last: moves[moves.length - 1] || '', marks, mover: phase === 'asking' ? puzzle.toMove : null});
  }

  /** @param {Puzzles} set */
  function show(set) {
    const {puzzle, phase, solved, index} = set;
    const colour = say(puzzle.toMove);
    title.textContent = say(`goal:${puzzle.goal}`, {colour});
    showBoard(set);
    fill(numbers, ...solved.map((isSolved, each) => {
      const number = button(isSolved ? '✓' : String(each + 1),
          () => send({type: 'OPEN', puzzle: each}), isSolved ? 'solved' : '');
      number.setAttribute('aria-current', String(each === index));
      number.setAttribute('aria-label', say('puzzle', {n: each + 1}));
      return number;
    }));

    const later = solved.indexOf(false, index + 1);
    const next = later < 0 ? solved.indexOf(false) : later;
    fill(buttons,
        phase === 'wrong' && button(say('tryAgain'), () => send({type: 'RETRY'}), 'primary'),
        phase === 'solved' && next >= 0 &&
            button(say('nextPuzzle'), () => send({type: 'OPEN', puzzle: next}), 'primary'));

    if (phase === 'wrong') message.show(say(set.verdict === 'loses' ? 'loses' : 'noWin'), 'bad');
    else if (phase === 'solved') message.show(say(next < 0 ? 'allSolved' : 'solved'), 'good');
    else if (phase === 'judging') message.show(say('judging'));
    else if (set.moves.length > 0) message.show(say('goOn'), 'turn');
    else message.show(say(`theme:${puzzle.theme}`) + (puzzle.rule === 'renju' ? say('renjuNote') : ''));
  }

  /**
   * @param {string} key
   * @returns {boolean}
   */
  function press(key) {
    const onward = buttons.querySelector('button');
    if (key !== 'Enter' || !onward || numbers.contains(document.activeElement)) return board.press(key);
    onward.click();
    return true;
  }

  const element = make('section', 'beside', title, board.element, message.element, buttons, numbers);
  return {element, show, press};
}
