// A game of Gobang: in a class's tournament, or at a friend's table.

import {Board, stonesOf} from './board.js';
import {Message, art, button, fill, make} from './dom.js';
import {say} from './words.js';

/** @import {Act, Action, Colour, Game, Gobang, Seat, Terms, View} from './types.js' */
/** @import {Picture} from './board.js' */

const lowTime = 20000;
const longWait = 60000;
const fifthCounts = [2, 3, 4, 5, 6, 7, 8];
/** At these steps the colours are settled. */
const settled = ['move', 'fourth', 'offer-fifths', 'keep-fifth'];

/**
 * @param {Game} game
 * @param {Colour} colour
 * @returns {Seat}
 */
function seatOf(game, colour) {
  return (colour === 'black') === (game.black === 'host') ? 'host' : 'guest';
}

/**
 * @param {Gobang} view
 * @returns {Picture}
 */
export function pictureOf({game, marks, seat}) {
  const stones = stonesOf(game.moves, 'black');
  const puts = seat && game.turn === seat && !game.due.endsWith('choice') && game.due !== 'fifth-count';
  const lettered = game.phase === 'playing' && game.due !== 'move' ? game.fifths : [];
  return {size: game.size, stones, last: stones.length > 0 ? stones[stones.length - 1].point : '',
    marks, lettered, mover: !puts ? null : game.moves.length % 2 ? 'white' : 'black'};
}

/**
 * @param {Gobang} view
 * @returns {string} Who won the game, and how.
 */
export function resultOf({game, seat}) {
  const winner = game.winner && game.winner !== 'draw' ? seatOf(game, game.winner) : null;
  const other = winner === 'host' ? 'guest' : 'host';
  const loser = other === seat ? say('youInSentence') : game.names[other] || say('opponent');
  const outcome = !winner ? say('drawn') :
      say(winner === seat ? 'youWon' : 'won', {name: game.names[winner]});
  return outcome + say(`ending:${game.ending}`, {loser}, 'nothing');
}

/**
 * @param {{round?: number, rounds?: number, timeLeft?: number}} activity
 * @returns {string}
 */
export function roundOf({round, rounds, timeLeft}) {
  if (timeLeft) return say('minutesLeft', {n: Math.ceil(timeLeft / 60000)});
  return round ? say(rounds ? 'roundOf' : 'round', {round, rounds: rounds || 0}) : '';
}

/**
 * @param {Terms} terms
 * @returns {string}
 */
function describe({rule, size, opening, clock}) {
  return [say(`rule:${rule}`), `${size}×${size}`, opening === 'swap2' && 'Swap2',
    opening === 'yamaguchi' && say('yamaguchi'),
    clock && say('clock', {minutes: clock.initial / 60000, seconds: clock.increment / 1000}),
  ].filter(Boolean).join(' · ');
}

/**
 * @param {number} milliseconds
 * @returns {string}
 */
function clockText(milliseconds) {
  const seconds = Math.ceil(Math.max(milliseconds, 0) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/**
 * @param {Act} act
 * @returns {View<Gobang>}
 */
export function gameView(act) {
  const players = make('div', 'players');
  const message = new Message();
  const buttons = make('div', 'buttons');
  const note = make('p', 'note');
  const times = {host: make('time', ''), guest: make('time', '')};
  const board = new Board((point) => send({type: 'PUTSTEP', revision: view.game.revision, point}),
      (point) => message.show(say('tapAgain', {point}), 'turn'));

  /** @type {Gobang} */
  let view;
  let shownAt = 0;
  /** This action gives up the game, and waits for a second thought. @type {?Action} */
  let doubted = null;
  let wasRefused = false;

  /** @param {Action} action */
  async function send(action) {
    doubted = null;
    const refusal = await act(action);
    const point = String(action.point);
    const twin = refusal === 'symmetric' && (view.marks.twins || {})[point];
    if (twin) message.show(say('twin', {point: point.toUpperCase(), twin: twin.toUpperCase()}), 'bad');
    else message.refuse(refusal);
  }

  /** @param {?Action} action */
  function doubt(action) {
    doubted = action;
    showChoices();
  }

  /**
   * @param {string} words
   * @param {Action} action
   * @param {string} [className]
   * @returns {HTMLButtonElement}
   */
  function choice(words, action, className) {
    return button(say(words), () => send(action), className);
  }

  function showTurn() {
    const {game, seat, proposal} = view;
    const {revision} = game;
    const isOwnTurn = game.turn === seat;
    const name = game.names[game.turn || 'host'];
    const [count, next] = [game.fifthCount || 0, (game.fifths || []).length + 1];
    if (game.offer && game.offer.by === seat) message.show(say(isOwnTurn ? 'offerLapses' : 'offerSent'));
    else if (!isOwnTurn) message.show(say(game.paused ? 'gamePaused' : 'theirTurn', {name}));
    else message.show(say(`due:${game.due}`, {colour: say(view.colour || 'black'), count, next}), 'turn');

    if (!seat) {
      fill(buttons, choice('leave', {type: 'LEAVE'}, 'quiet'));
    } else if (isOwnTurn && game.due === 'fifth-count') {
      fill(buttons, ...fifthCounts.map((each) =>
        button(`N = ${each}`, () => send({type: 'COUNT', revision, count: each}))));
    } else if (isOwnTurn && game.due.endsWith('choice')) {
      fill(buttons, choice('takeBlack', {type: 'CHOOSE', revision, choice: 'black'}),
          choice('takeWhite', {type: 'CHOOSE', revision, choice: 'white'}),
          game.due === 'first-choice' &&
              choice('twoStones', {type: 'CHOOSE', revision, choice: 'two-stones'}));
    } else {
      const draw = choice(game.offer && game.offer.kind === 'draw' ? 'drawOffered' : 'offerDraw',
          {type: 'DRAW', revision});
      draw.disabled = Boolean(game.offer);
      const mayPass = isOwnTurn && game.rule === 'renju' && game.due === 'move';
      fill(buttons, proposal && choice('askUndo', {type: 'UNDO', revision}), draw,
          button(say('resign'), () => doubt({type: 'RESIGN', game: game.game})),
          mayPass && choice('pass', {type: 'PUTSTEP', revision, point: 'pass'}, 'quiet'));
    }
  }

  function showChoices() {
    const {game, seat, proposal} = view;
    const {offer} = game;
    if (doubted) {
      message.show(say('reallyResign'), 'bad');
      fill(buttons, button(say('playOn'), () => doubt(null), 'primary'), choice('yesResign', doubted));
    } else if (seat && offer && offer.by !== seat) {
      const colour = say(offer.colour === 'black' ? 'white' : 'black');
      const terms = offer.kind === 'play' ? describe(offer) : '';
      message.show(say(`offer:${offer.kind}`, {name: game.names[offer.by], colour, terms}), 'turn');
      fill(buttons, choice('agree', {type: 'AGREE', offer: offer.id}, 'primary'),
          choice('refuse', {type: 'REFUSE', offer: offer.id}));
    } else if (game.phase === 'playing') {
      showTurn();
    } else {
      if (offer && seat) message.show(say('offerSent'));
      else if (game.phase === 'waiting') message.show(say(seat ? 'seated' : 'noGameYet'));
      else message.show(resultOf(view), game.winner === view.colour ? 'good' : 'turn');
      fill(buttons,
          seat && proposal && !offer && choice(game.phase === 'over' ? 'rematch' : 'askForGame',
              Object.assign({type: 'PLAY'}, proposal), 'primary'),
          choice('leave', {type: 'LEAVE'}, 'quiet'));
    }
    if (wasRefused && !doubted) message.prefix(say('offerRefused'));
  }

  function tick() {
    const {clocks, turn, offer} = view.game;
    // Only a class has a teacher, who can decide a game.
    if (view.system && turn !== view.seat && !offer && !doubted && performance.now() - shownAt > longWait) {
      message.show(say('longWait', {name: view.game.names[turn || 'host']}));
    }
    for (const seat of /** @type {Seat[]} */ (['host', 'guest'])) {
      const used = clocks && clocks.running === seat ? performance.now() - shownAt : 0;
      times[seat].textContent = clocks ? clockText(clocks[seat] - used) : '';
      times[seat].className = clocks && clocks[seat] - used < lowTime ? 'low' : '';
    }
  }

  /** @param {Gobang} shown */
  function show(shown) {
    const {game} = shown;
    if (!view || view.game.game !== game.game || game.phase !== 'playing') doubted = null;
    const asked = view && view.game.revision === game.revision && view.game.offer;
    wasRefused = Boolean(asked && asked.by === shown.seat && !game.offer);
    view = shown;
    shownAt = performance.now();
    board.show(pictureOf(view));
    fill(players, ...(/** @type {Colour[]} */ (['black', 'white'])).map((colour) => {
      const seat = seatOf(game, colour);
      const stone = art(`stone-${colour}`, '');
      stone.width = stone.height = 24;
      stone.alt = say(colour);
      return make('div', game.turn === seat ? 'player turn' : 'player',
          game.phase !== 'waiting' && settled.includes(game.due) && stone,
          make('span', '', seat === view.seat ? say('you') : game.names[seat] || '…'), times[seat]);
    }));
    note.textContent = view.proposal && game.phase !== 'playing' ? describe(view.proposal) :
        [roundOf(view), say(`rule:${game.rule}`)].filter(Boolean).join(' · ');
    showChoices();
    tick();
  }

  const element = make('section', 'beside', players, board.element, message.element, buttons, note);
  return {element, show, tick, press: (key) => board.press(key)};
}
