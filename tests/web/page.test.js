import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {phrases} from '../../resources/web/phrases.js';
import {atTable, code, inRoom, laptop, phone, press, sees, tapPoint} from './room.js';

async function tapPegs(page, pegs) {
  for (const peg of pegs.replaceAll(' ', '')) await page.tap(`#peg-${peg}`);
}

async function putOnPhone(page, point) {
  await tapPoint(page, point);
  await sees(page, `Tap ${point.toUpperCase()} again`);
  assert.equal(await page.locator(`[data-stone=${point}]`).count(), 0);
  await tapPoint(page, point);
  await page.locator(`[data-stone=${point}]`).waitFor();
}

test('each phrase has the same blanks in both languages', () => {
  const blanks = (text) => [...new Set(text.match(/\{(?!s\})\w+\}/g))].sort();
  for (const [key, [english, chinese]] of Object.entries(phrases)) {
    assert.deepEqual(blanks(chinese), blanks(english), key);
    assert.equal(chinese === '', english === '', key);
  }
});

test('a pupil joins with the code, and their name stays text', inRoom(async (room) => {
  const name = '<img src=x onerror=alert(1)>';
  const page = await room.open();
  await page.fill('#name', name);
  await page.fill('#code', '1234');
  await press(page, 'Join');
  await sees(page, 'That is not the code');
  await page.fill('#code', code);
  await press(page, 'Join');
  await sees(page, `You’re in, ${name}!`);
  await press(page, '中文');
  await page.reload();
  await sees(page, '你已加入');
  await room.tell({do: 'remove', name});
  await sees(page, '已不在课堂里');
}));

test('a tower is solved by tapping, dragging and typing', inRoom(async (room) => {
  const tapper = await room.pupil('Phone');
  await room.tell({do: 'start', kind: 'hanoi', discs: 2});
  await tapPegs(tapper, 'AC AC');
  await sees(tapper, 'A larger disc cannot');
  await press(tapper, 'Undo');
  await sees(tapper, '0 moves');
  await tapPegs(tapper, 'AB AC BC');
  await sees(tapper, 'Done in 3 moves');

  const typist = await room.pupil('Laptop', laptop);
  await typist.dragAndDrop('#peg-A', '#peg-C');
  await sees(typist, '1 move');
  await typist.keyboard.type('cbacbc');
  await sees(typist, 'Done in 4 moves');
  await room.tell({do: 'reveal'});
  await sees(typist, 'It can be done in 3');
  await press(typist, 'Try again');
  await sees(typist, 'your best: 4');
  assert.deepEqual((await room.results()).map((pupil) => pupil.best), [3, 4]);
}));

test('eyes front covers the page and stops its input', inRoom(async (room) => {
  const page = await room.pupil('One');
  await room.tell({do: 'start', kind: 'hanoi'});
  await room.tell({do: 'pause'});
  await sees(page, 'Eyes front');
  assert.equal(await page.isVisible('#peg-A'), false);
  await page.keyboard.type('ac');
  await room.tell({do: 'resume'});
  await tapPegs(page, 'AB');
  await sees(page, '1 move');
  assert.equal(await page.getAttribute('#peg-B', 'aria-label'), 'Peg B: 1');
}));

test('the work is back after a reload, lost Wi-Fi and a kill', inRoom(async (room) => {
  const page = await room.pupil('One');
  await room.tell({do: 'start', kind: 'hanoi'});
  await tapPegs(page, 'AC');
  await sees(page, '1 move');
  await page.reload();
  await sees(page, '1 move');
  await page.context().setOffline(true);
  await sees(page, 'Offline');
  await page.context().setOffline(false);
  await tapPegs(page, 'AB');
  await sees(page, '2 moves');
  await room.kill();
  await sees(page, 'Offline');
  await room.start();
  await tapPegs(page, 'CB');
  await sees(page, '3 moves');
}));

test('another device gets the place through the teacher', inRoom(async (room) => {
  const old = await room.pupil('One');
  await room.tell({do: 'start', kind: 'hanoi'});
  await tapPegs(old, 'AC');
  await sees(old, '1 move');
  const page = await room.open(phone, `#code=${code}`);
  await page.fill('#name', 'one');
  await press(page, 'Join');
  await press(page, 'That’s me: ask the teacher');
  await sees(page, 'Waiting for your teacher');
  await room.tell({do: 'release', name: 'One'});
  await sees(page, '1 move');
  await sees(old, 'no longer in the class');
}));

test('a number falls into the black hole, past two slips', inRoom(async (room) => {
  const page = await room.pupil('One');
  const tap = async (digits) => {
    for (const digit of digits) await press(page, digit);
  };
  await room.tell({do: 'start', kind: 'black-hole'});
  await tap('316');
  await press(page, 'Start');
  await sees(page, 'Arrange the digits of 316');
  await tap('613163');
  await sees(page, 'make a larger number');
  await tap('631');
  await sees(page, 'make a smaller number');
  await tap('136');
  await sees(page, 'Start with the ones');
  await tap('505');
  await press(page, 'Check');
  await sees(page, 'already lent 1');
  await tap('94');
  await press(page, 'Check');
  await sees(page, 'Arrange the digits of 495');
  await page.keyboard.type('954459');
  await sees(page, 'Start with the ones');
  await page.keyboard.type('594\n');
  await sees(page, '316 reached 495 in 1 step,');
}));

test('questions are answered by a choice or a number', inRoom(async (room) => {
  const page = await room.pupil('One');
  await room.tell({do: 'start', kind: 'question', text: 'Which is <odd>?', choices: ['Six', 'Seven'], right: 'B'});
  await sees(page, 'Which is <odd>?');
  await page.getByText('Six').tap();
  await sees(page, 'You answered A');
  await room.tell({do: 'reveal'});
  await sees(page, 'The right answer is B');
  await room.tell({do: 'start', kind: 'question', right: '15'});
  await page.locator('#answer:visible').fill('１５');
  await press(page, 'Send');
  await sees(page, 'You answered 15');
  await room.tell({do: 'reveal'});
  await sees(page, '15 is right');
}));

test('a puzzle is missed and then solved', inRoom(async (room) => {
  const page = await room.pupil('One');
  await room.tell({do: 'start', kind: 'puzzles', theme: 'five', count: 1});
  const start = readFileSync(join(room.folder, 'class.jsonl'), 'utf8').trim().split('\n').pop();
  await sees(page, 'to play and win');
  await putOnPhone(page, 'a1');
  await sees(page, 'That move');
  await press(page, 'Try again');
  await sees(page, 'Make five');
  await putOnPhone(page, JSON.parse(start).puzzles[0].line[0]);
  await sees(page, 'solved them all');
}));

test('a tournament is won, drawn and resigned', inRoom(async (room) => {
  const pages = {Phone: await room.pupil('Phone'), Laptop: await room.pupil('Laptop', laptop)};
  await room.tell({do: 'start', kind: 'swiss', rounds: 1, clock: 5});
  for (const column of 'defgh') {
    await sees(pages.Phone, 'Your turn. You are Black.');
    await putOnPhone(pages.Phone, `${column}8`);
    if (column === 'h') break;
    await sees(pages.Laptop, 'Your turn');
    await tapPoint(pages.Laptop, `${column}9`);
  }
  await sees(pages.Phone, 'You won with five in a row');
  await sees(pages.Laptop, 'Your rank is 2');

  await room.tell({do: 'start', kind: 'arena'});
  await sees(pages.Phone, 'Your turn');
  await pages.Phone.keyboard.press('ArrowUp');
  await pages.Phone.keyboard.press('Enter');
  await pages.Laptop.locator('[data-stone=h9]').waitFor();
  await press(pages.Laptop, 'Offer a draw');
  await sees(pages.Laptop, 'If you move, your offer is withdrawn');
  await press(pages.Phone, 'Refuse');
  await sees(pages.Laptop, 'Your opponent said no. Your turn');
  await press(pages.Laptop, 'Offer a draw');
  await press(pages.Phone, 'Agree');
  await sees(pages.Laptop, 'You are Black');
  await room.tell({do: 'finish'});
  await press(pages.Phone, 'Resign');
  await press(pages.Phone, 'Yes, resign');
  await sees(pages.Laptop, 'You won: Phone resigned');
  await sees(pages.Phone, 'Laptop won: you resigned');
  assert.deepEqual((await room.results()).map((pupil) => pupil.points), [0.5, 1.5]);
}));

test('the Yamaguchi opening is led step by step', inRoom(async (room) => {
  const [opener, other] = [await room.pupil('Laptop', laptop), await room.pupil('Phone')];
  await room.tell({do: 'start', kind: 'swiss', rounds: 1, rule: 'renju', opening: 'yamaguchi'});
  await sees(opener, 'Lay the opening');
  await tapPoint(opener, 'a1');
  await sees(opener, 'Tap a ring');
  for (const point of ['h8', 'h9', 'h10']) {
    await tapPoint(opener, point);
    await opener.locator(`[data-stone=${point}]`).waitFor();
  }
  await sees(opener, 'How many fifth moves');
  await press(opener, 'N = 2');
  await sees(other, 'Black must offer 2 fifth moves');
  await press(other, 'Take White');
  await sees(other, 'Play the fourth move');
  await putOnPhone(other, 'h7');
  await sees(opener, 'Offer fifth move 1 of 2');
  await tapPoint(opener, 'g8');
  await sees(opener, 'Offer fifth move 2 of 2');
  await tapPoint(opener, 'i8');
  await sees(opener, 'I8 is symmetric to G8');
  await tapPoint(opener, 'i9');
  await sees(other, 'Tap the letter');
  assert.equal(await other.locator('[data-offered]').count(), 2);
  await putOnPhone(other, 'i9');
  await sees(other, 'Your turn. You are White.');
  assert.equal(await other.locator('[data-offered]').count(), 0);
}));

test('a clock does not count the time for which Trivium was down', inRoom(async (room) => {
  const [black, white] = [await room.pupil('Black'), await room.pupil('White')];
  await room.tell({do: 'start', kind: 'swiss', clock: 10});
  await sees(black, 'Your turn');
  await putOnPhone(black, 'h8');
  await sees(white, 'Your turn');
  await room.kill();
  await sees(white, 'Offline');
  await white.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 600000;
  });
  await room.start();
  await white.locator('#offline').waitFor({state: 'hidden'});
  await white.waitForFunction(() => /^9:/.test(document.querySelector('.turn time').textContent));
}));

test('at a table one browser plays and another watches', atTable(async (room) => {
  const guest = await room.open();
  await guest.fill('#name', 'Phone');
  await press(guest, 'Play');
  await sees(guest, 'Your turn. You are White.');
  const watcher = await room.open(laptop);
  await watcher.fill('#name', 'Laptop');
  await press(watcher, 'Play');
  await sees(watcher, 'There is no room to play');
  await press(watcher, 'Watch');

  await putOnPhone(guest, 'k3');
  await watcher.locator('[data-stone=a2]').waitFor();
  await sees(guest, 'Your turn');
  await press(guest, 'Ask to undo');
  await watcher.locator('[data-stone=k3]').waitFor({state: 'detached'});
  await guest.reload();
  for (const column of 'defg') {
    await sees(guest, 'Your turn');
    await putOnPhone(guest, `${column}8`);
  }
  await sees(guest, 'won with five in a row');
  await sees(watcher, 'won with five in a row');

  await press(guest, 'Play again');
  await sees(guest, 'Your turn. You are Black.');
  await putOnPhone(guest, 'h8');
  await sees(guest, 'Your turn');
  await press(guest, 'Resign');
  await press(guest, 'Yes, resign');
  await sees(watcher, 'Phone resigned');
  await press(guest, 'Leave the table');
  await sees(guest, 'Join the Gobang table');
}));
