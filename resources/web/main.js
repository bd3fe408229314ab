// Chooses what the page shows: the form for joining, or the view of the pupil's activity.

import {blackHoleView} from './black-hole.js';
import {art, button, fill, make} from './dom.js';
import {gameView} from './game.js';
import {joinForm} from './join.js';
import {Link, pause, request, retryTime} from './link.js';
import {puzzlesView} from './puzzles.js';
import {questionView} from './question.js';
import {standingsView} from './standings.js';
import {recall, remember} from './store.js';
import {towerView} from './tower.js';
import {language, say, switchLanguage} from './words.js';

/** @import {About, Act, Activity, State, View} from './types.js' */

const views = {
  'hanoi': towerView,
  'black-hole': blackHoleView,
  'question': questionView,
  'puzzles': puzzlesView,
  'gobang': gameView,
  'standings': standingsView,
};

const [main, who, languageButton, offline, cover] =
    ['main', '#who', '#language', '#offline', '#cover']
        .map((selector) => /** @type {HTMLElement} */ (document.querySelector(selector)));

/** @type {?Link} */
let link = null;
/** @type {?View<Activity>} */
let view = null;
/** The view is made anew when this changes. */
let viewName = '';
/** @type {() => void} */
let redraw = () => {};
let isOffline = false;

/** @returns {boolean} */
function isCovered() {
  return Boolean(link && link.state && link.state.paused);
}

function showFrame() {
  const state = link && link.state;
  const saysOffline = isOffline && !(state && state.closed);
  document.documentElement.lang = language();
  who.textContent = state ? state.name : say('product');
  languageButton.textContent = say('otherLanguage');
  languageButton.hidden = false;
  offline.textContent = say('offline');
  offline.hidden = !saysOffline;
  cover.hidden = !isCovered();
  if (isCovered()) fill(cover, art('faces/owl'), make('h1', '', say('eyesFront')));
  main.classList.toggle('offline', saysOffline);
  main.classList.toggle('covered', isCovered());
  main.classList.toggle('wide', Boolean(main.querySelector('.beside')));
}

/** @param {boolean} is */
function setOffline(is) {
  if (isOffline === is) return;
  isOffline = is;
  showFrame();
}

/**
 * @param {State} state
 * @returns {HTMLElement}
 */
function waitingRoom(state) {
  if (state.isTable) {
    return make('section', 'narrow', art('lessons/stones'), make('h1', '', say('tableClosed')));
  }
  return make('section', 'narrow',
      art(state.closed ? 'trophy' : 'faces/owl'),
      make('h1', '', say(state.closed ? 'ended' : 'welcome', {name: state.name})),
      make('p', 'note', say(state.closed ? 'endedNote' : 'welcomeNote')),
      !state.closed && button(say('notMe', {name: state.name}), () => askToJoin(), 'quiet'));
}

/** @param {State} state */
function showState(state) {
  redraw = () => showState(state);
  const activity = state.closed ? null : state.activity;
  const name = activity ? `${state.activityNumber} ${activity.kind}` : '';
  if (!activity) {
    view = null;
    fill(main, waitingRoom(state));
  } else if (name !== viewName) {
    /** @type {Act} */
    const act = (action) => link ? link.act(action) : Promise.resolve(null);
    view = /** @type {View<Activity>} */ (views[activity.kind](act));
    fill(main, view.element);
    window.scrollTo(0, 0);
  }
  viewName = name;
  if (activity && view) view.show(activity);
  showFrame();
}

/** @param {string} token */
function enter(token) {
  remember('token', token);
  const own = new Link(token, {
    state: showState,
    offline: setOffline,
    lost: () => askToJoin(own.state && !own.state.closed ? 'lost' : ''),
  });
  link = own;
}

/** @param {string} [reason] The words for why the pupil is back at the form. */
async function askToJoin(reason = '') {
  if (link) link.close();
  link = view = null;
  viewName = '';
  remember('token', '');
  fill(main);
  showFrame();
  let answer = await request('about');
  for (; answer.status !== 200; answer = await request('about')) {
    setOffline(true);
    await pause(retryTime);
  }
  setOffline(false);
  const form = joinForm(/** @type {About} */ (answer.body), reason, enter);
  redraw = () => form.showIn(main);
  redraw();
}

languageButton.addEventListener('click', () => {
  switchLanguage();
  viewName = '';
  redraw();
  showFrame();
});

document.addEventListener('keydown', (event) => {
  const isForControl = event.target instanceof HTMLInputElement ||
      (event.target instanceof HTMLButtonElement && event.key === ' ');
  if (isForControl || event.ctrlKey || event.metaKey || event.altKey) return;
  if (view && view.press && !isCovered() && !isOffline && view.press(event.key)) {
    event.preventDefault();
  }
});

for (const event of ['online', 'offline', 'pageshow', 'visibilitychange']) {
  window.addEventListener(event, () => link && link.refresh());
}
setInterval(() => view && view.tick && !isCovered() && !isOffline && view.tick(), 200);

fill(main);
showFrame();
if (recall('token')) enter(recall('token'));
else askToJoin();
