// A question with choices, or one that asks for a number.

import {Message, button, fill, make} from './dom.js';
import {say} from './words.js';

/** @import {Act, Question, View} from './types.js' */

const letters = 'ABCDEF';

/**
 * @param {Act} act
 * @returns {View<Question>}
 */
export function questionView(act) {
  const title = make('h1', '');
  const choices = make('div', '');
  const message = new Message();
  const typed = make('input', '');
  typed.id = 'answer';
  typed.autocomplete = 'off';
  typed.setAttribute('inputmode', 'decimal');
  // A phone's number pad may have no minus sign.
  const sign = button('+/−', () => {
    typed.value = typed.value.startsWith('-') ? typed.value.slice(1) : `-${typed.value}`;
  });
  const form = make('form', 'card', make('label', '', say('yourNumber'), typed),
      make('div', 'buttons', sign, make('button', 'primary', say('send'))));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    answer(typed.value);
  });

  /** @type {Question} */
  let question;

  /** @param {string} text */
  async function answer(text) {
    message.refuse(await act({type: 'ANSWER', answer: text}));
  }

  /**
   * @param {string} text
   * @param {number} index
   * @returns {HTMLButtonElement}
   */
  function choice(text, index) {
    const letter = letters[index];
    const isRight = question.right === letter;
    const element = button('', () => answer(letter), isRight ? 'choice right' : 'choice');
    fill(element, make('b', `hue${[6, 2, 4, 0, 7, 1][index]}`, letter), make('span', '', text),
        isRight && '✓');
    element.setAttribute('aria-pressed', String(question.answer === letter));
    element.disabled = question.revealed;
    return element;
  }

  /** @param {Question} shown */
  function show(shown) {
    question = shown;
    const words = {answer: question.answer || '', right: question.right || ''};
    title.textContent = question.text || say('lookAtBoard');
    fill(choices, ...question.choices.map(choice));
    form.hidden = question.choices.length > 0 || question.revealed;
    if (!typed.value) typed.value = words.answer;

    if (!question.revealed) {
      if (question.answer) message.show(say('answered', words), 'turn');
      else message.show(form.hidden ? say('chooseAnswer') : '');
    } else if (!question.right) {
      message.show(say('pollClosed'));
    } else if (question.answer === question.right) {
      message.show(say('answerRight', words), 'good');
    } else {
      message.show(say(question.answer ? 'answerWrong' : 'answerNone', words), 'bad');
    }
  }

  /**
   * @param {string} key
   * @returns {boolean}
   */
  function press(key) {
    const isChoice = [...letters.slice(0, question.choices.length)].includes(key.toUpperCase());
    if (isChoice) answer(key);
    return isChoice;
  }

  return {element: make('section', 'narrow', title, choices, form, message.element), show, press};
}
