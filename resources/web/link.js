// The connection to Trivium.

/** @import {Action, State} from './types.js' */

const pollTime = 30000;
const answerTime = 5000;
export const retryTime = 1000;

/**
 * The status is 0 if no answer came.
 * @typedef {{status: number, body: {error?: string, token?: string}}} Answer
 */

/**
 * Old browsers cannot give up on fetch(), so this uses XMLHttpRequest.
 * @param {string} path
 * @param {{body?: object, token?: string, time?: number, via?: XMLHttpRequest}} [options]
 * @returns {Promise<Answer>}
 */
export function request(path, {body, token, time = answerTime, via = new XMLHttpRequest()} = {}) {
  return new Promise((resolve) => {
    via.open(body ? 'POST' : 'GET', `api/${path}`);
    via.responseType = 'json';
    via.timeout = time;
    if (token) via.setRequestHeader('Authorization', `Bearer ${token}`);
    if (body) via.setRequestHeader('Content-Type', 'application/json');
    via.onloadend = () => resolve({status: via.response ? via.status : 0, body: via.response || {}});
    via.send(body ? JSON.stringify(body) : null);
  });
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Follows one pupil's state, and sends their actions in order until each is answered. */
export class Link {
  /**
   * @param {string} token
   * @param {{state: (state: State) => void, offline: (isOffline: boolean) => void,
   *          lost: () => void}} on
   */
  constructor(token, on) {
    this.token = token;
    this.on = on;
    /** @type {?State} */
    this.state = null;
    this.isOpen = true;
    this.isInTouch = false;
    this.wasInterrupted = false;
    this.poll = new XMLHttpRequest();
    /** @type {Promise<?string>} */
    this.lastAction = Promise.resolve(null);
    this.follow();
  }

  close() {
    this.isOpen = false;
    this.poll.abort();
  }

  /** After a sleep or a change of network, the poll may be waiting on a dead connection. */
  refresh() {
    this.isInTouch = false;
    this.wasInterrupted = true;
    this.poll.abort();
  }

  /**
   * @param {Action} action
   * @returns {Promise<?string>}
   */
  act(action) {
    const activity = this.state ? this.state.activityNumber : 0;
    this.lastAction = this.lastAction.then(() => this.send(Object.assign({activity}, action)));
    return this.lastAction;
  }

  /**
   * Sending the same number again is safe, so a lost answer cannot double a move.
   * @private
   * @param {Action} action
   * @returns {Promise<?string>}
   */
  async send(action) {
    const body = Object.assign({seq: (this.state ? this.state.seq : 0) + 1}, action);
    while (this.isOpen) {
      const answer = await request('act', {body, token: this.token});
      if (this.take(answer)) return answer.body.error || null;
      this.refresh();
      await pause(retryTime);
    }
    return null;
  }

  /** @private */
  async follow() {
    while (this.isOpen) {
      const waits = this.isInTouch && this.state;
      this.wasInterrupted = false;
      this.poll = new XMLHttpRequest();
      const answer = await request(waits ? `state?after=${waits.version}` : 'state',
          {token: this.token, time: waits ? pollTime : answerTime, via: this.poll});
      this.isInTouch = answer.status === 200;
      // A poll may end for harmless reasons, so only a plain request shows the link to be down.
      if ((waits || this.wasInterrupted) && answer.status === 0) continue;
      if (!this.take(answer, !waits)) await pause(retryTime);
    }
  }

  /**
   * @private
   * @param {Answer} answer
   * @param {boolean} [followsGap] The clocks may have stood still meanwhile, in the same version.
   * @returns {boolean} Whether the request needs no second try.
   */
  take({status, body}, followsGap = false) {
    if (!this.isOpen) return true;
    this.on.offline(status === 0);
    if (status === 401) {
      this.close();
      this.on.lost();
    } else if (status === 200) {
      const state = /** @type {State} */ (body);
      const known = this.state || {version: -1, seq: 0};
      if (state.version > known.version || state.seq > known.seq ||
          (followsGap && state.version === known.version && state.seq === known.seq)) {
        this.state = state;
        this.on.state(state);
      }
    }
    return status !== 0 && status !== 429;
  }
}
