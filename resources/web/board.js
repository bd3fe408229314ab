// A Gobang board. It knows no rules: the server says what to mark.

import {fill} from './dom.js';
import {say} from './words.js';

/** @import {Colour, Marks} from './types.js' */

/**
 * @typedef {{point: string, colour: Colour, number?: number}} Stone
 *
 * @typedef {object} Picture
 * @property {number} size
 * @property {Stone[]} stones
 * @property {string} last
 * @property {Marks} marks
 * @property {string[]} [lettered] These points get the letters A, B and so on.
 * @property {?Colour} mover The colour that may be put down here now.
 */

/** Where the lines are fewer pixels apart than this, a stone needs a second tap. */
const fingerWidth = 34;
/** @type {Record<string, number[] | undefined>} */
const arrows = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 * @returns {SVGElement}
 */
function shape(tag, attributes, text = '') {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/**
 * @param {string} id
 * @param {string} light
 * @param {string} dark
 * @returns {SVGElement}
 */
function shading(id, light, dark) {
  const gradient = shape('radialGradient', {id, cx: 0.36, cy: 0.3, r: 0.75});
  fill(gradient, shape('stop', {'offset': 0, 'stop-color': light}),
      shape('stop', {'offset': 0.8, 'stop-color': dark}));
  return gradient;
}

/**
 * @param {string[]} moves
 * @param {Colour} first
 * @returns {Stone[]}
 */
export function stonesOf(moves, first) {
  const second = first === 'black' ? 'white' : 'black';
  return moves.map((point, index) => ({point, colour: index % 2 ? second : first}))
      .filter((stone) => stone.point !== 'pass');
}

export class Board {
  /**
   * @param {(point: string) => void} put
   * @param {(point: string) => void} aimed Is told of a first tap that needs a second.
   */
  constructor(put, aimed) {
    this.put = put;
    this.aimed = aimed;
    this.element = shape('svg', {'class': 'board', 'tabindex': 0, 'role': 'application',
      'aria-label': say('board')});
    /** @type {Picture} */
    this.picture = {size: 15, stones: [], last: '', marks: {fouls: []}, mover: null};
    this.aim = '';
    this.element.addEventListener('click', (event) => this.tap(event));
  }

  /** @param {Picture} picture */
  show(picture) {
    const isSame = picture.last === this.picture.last && picture.size === this.picture.size &&
        String(picture.lettered) === String(this.picture.lettered);
    if (!isSame) this.aim = '';
    this.picture = picture;
    this.draw();
  }

  /**
   * @param {string} key
   * @returns {boolean}
   */
  press(key) {
    const arrow = arrows[key];
    const middle = Math.ceil(this.picture.size / 2);
    if (!this.picture.mover) return false;
    if (arrow) {
      const [x, y] = this.placeOf(this.aim || this.picture.last || this.pointAt(middle, middle));
      this.aim = this.pointAt(x + arrow[0], y + arrow[1]);
      this.element.focus({preventScroll: true});
      this.draw();
      return true;
    }
    const puts = (key === 'Enter' || key === ' ') && document.activeElement === this.element;
    if (puts && this.aim) this.put(this.aim);
    return puts;
  }

  /**
   * @private
   * @param {MouseEvent} event
   */
  tap(event) {
    if (!this.picture.mover) return;
    const box = this.element.getBoundingClientRect();
    const step = box.width / (this.picture.size + 0.8);
    const point = this.pointAt(Math.round((event.clientX - box.left) / step),
        Math.round((event.clientY - box.top) / step + 0.2));
    const isTaken = this.picture.stones.some((stone) => stone.point === point);
    if (step >= fingerWidth || point === this.aim || isTaken) {
      this.put(point);
    } else {
      this.aim = point;
      this.draw();
      this.aimed(point.toUpperCase());
    }
  }

  /**
   * Both count from 1 at the top left, and are brought onto the board.
   * @private
   * @param {number} x
   * @param {number} y
   * @returns {string}
   */
  pointAt(x, y) {
    const [column, row] = [x, y].map((each) => Math.min(Math.max(each, 1), this.picture.size));
    return String.fromCharCode(96 + column) + (this.picture.size + 1 - row);
  }

  /**
   * @private
   * @param {string} point
   * @returns {number[]}
   */
  placeOf(point) {
    return [point.charCodeAt(0) - 96, this.picture.size + 1 - Number(point.slice(1))];
  }

  /**
   * @private
   * @returns {SVGElement[]}
   */
  grid() {
    const {size} = this.picture;
    const shapes = [];
    for (let line = 1; line <= size; ++line) {
      shapes.push(shape('line', {x1: 1, x2: size, y1: line, y2: line}),
          shape('line', {y1: 1, y2: size, x1: line, x2: line}),
          shape('text', {x: line, y: size + 0.8}, String.fromCharCode(64 + line)),
          shape('text', {x: 0.32, y: line + 0.14}, String(size + 1 - line)));
    }
    const [near, far, middle] = size < 13 ? [3, size - 2, (size + 1) / 2] : [4, size - 3, (size + 1) / 2];
    for (const [cx, cy] of [[near, near], [near, far], [far, near], [far, far], [middle, middle]]) {
      if (Number.isInteger(cx)) shapes.push(shape('circle', {class: 'star', cx, cy, r: 0.1}));
    }
    return shapes;
  }

  /** @private */
  draw() {
    const {size, stones, last, marks, lettered = [], mover} = this.picture;
    const shapes = [shading('black', '#6b7385', '#15171c'), shading('white', '#fff', '#ddd8cb'),
      ...this.grid()];
    for (const {point, colour, number} of stones) {
      const [cx, cy] = this.placeOf(point);
      shapes.push(shape('circle', {cx: cx + 0.03, cy: cy + 0.06, r: 0.46, fill: 'rgba(60,40,10,.35)'}),
          shape('circle', {'cx': cx, 'cy': cy, 'r': 0.46, 'fill': `url(#${colour})`, 'data-stone': point}));
      if (number) shapes.push(shape('text', {class: `on-${colour}`, x: cx, y: cy + 0.2}, String(number)));
      else if (point === last) shapes.push(shape('circle', {class: 'last', cx, cy, r: 0.14}));
    }
    for (const [x, y] of marks.fouls.map((point) => this.placeOf(point))) {
      shapes.push(shape('path', {class: 'foul', d: `M${x - 0.2} ${y - 0.2}l.4 .4m0 -.4l-.4 .4`}));
    }
    for (const [cx, cy] of (marks.zone || []).map((point) => this.placeOf(point))) {
      shapes.push(shape('circle', {class: 'zone', cx, cy, r: 0.3}));
    }
    lettered.forEach((point, index) => {
      const [x, y] = this.placeOf(point);
      shapes.push(shape('rect', {'class': 'tag', 'x': x - 0.36, 'y': y - 0.36, 'width': 0.72, 'height': 0.72,
        'rx': 0.14, 'data-offered': point}),
      shape('text', {class: 'on-white', x, y: y + 0.2}, String.fromCharCode(65 + index)));
    });
    if (marks.row) {
      const [[x1, y1], [x2, y2]] = marks.row.map((point) => this.placeOf(point));
      shapes.push(shape('line', {class: 'row', x1, y1, x2, y2}));
    }
    if (this.aim && mover) {
      const [cx, cy] = this.placeOf(this.aim);
      shapes.push(shape('path', {class: 'aim', d: `M1 ${cy}H${size}M${cx} 1V${size}`}),
          shape('circle', {class: 'ghost', cx, cy, r: 0.46, fill: `url(#${mover})`}),
          shape('circle', {class: 'aim', cx, cy, r: 0.52}));
    }
    this.element.setAttribute('viewBox', `0 0.2 ${size + 0.8} ${size + 0.8}`);
    fill(this.element, ...shapes);
  }
}
