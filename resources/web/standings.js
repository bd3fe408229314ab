// A tournament between games: the last result, and the standings.

import {Board} from './board.js';
import {Message, art, button, fill, make} from './dom.js';
import {pictureOf, resultOf, roundOf} from './game.js';
import {say} from './words.js';

/** @import {Act, Standings, View} from './types.js' */

/**
 * @param {number} points
 * @returns {string}
 */
function pointsText(points) {
  return String(points).replace(/^0\.5$|\.5$/, '½');
}

/**
 * @param {Standings} standings
 * @returns {HTMLElement}
 */
function tableOf({table}) {
  const tieIsBroken = table.some((row) =>
    table.some(({points, rank}) => points === row.points && rank !== row.rank));
  return make('div', 'card', make('table', '',
      make('tr', '', ...['rank', 'player', 'points'].map((words) => make('th', '', say(words)))),
      ...table.map(({rank, name, points, isOwn}) => make('tr', isOwn ? 'own' : '',
          ...[String(rank), name, pointsText(points)].map((text) => make('td', '', text))))),
  tieIsBroken && make('p', 'note', say('tieBreak')));
}

/**
 * @param {Act} act
 * @returns {View<Standings>}
 */
export function standingsView(act) {
  const element = make('section', '');
  const message = new Message();
  const board = new Board(() => {}, () => {});

  /** @param {string} type */
  async function send(type) {
    message.refuse(await act({type}));
  }

  /** @param {Standings} standings */
  function show(standings) {
    const {last, table, finished, closed, resting, bye} = standings;
    const {rank} = table.find((row) => row.isOwn) || {rank: 0};
    if (finished) message.show(say('finalRank', {rank}), 'good');
    else if (closed) message.show(say('lastGames'));
    else if (resting) message.show(say('resting'), 'turn');
    else message.show(say(bye ? 'bye' : 'nextGame'));

    if (last) board.show(pictureOf(last));
    element.className = last ? 'beside' : 'narrow';
    fill(element,
        (finished ? rank === 1 : last && !bye && last.game.winner === last.colour) && art('trophy'),
        make('h1', '', last ? resultOf(last) : say('tournament')),
        make('p', 'note', roundOf(standings)),
        message.element,
        resting && !closed && button(say('imHere'), () => send('RETURN'), 'primary'),
        finished && tableOf(standings),
        last && board.element,
        !finished && tableOf(standings),
        !resting && !closed && button(say('sitOut'), () => send('REST'), 'quiet'));
  }

  return {element, show};
}
