// A real class or table on loopback, and pupils' pages in Debian's Chromium.

import assert from 'node:assert/strict';
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {createInterface} from 'node:readline';

import {chromium} from 'playwright-core';

export const phone = {viewport: {width: 360, height: 640}, hasTouch: true, isMobile: true};
export const laptop = {viewport: {width: 1280, height: 720}};
export const code = '2718';

class Room {
  folder = mkdtempSync(join(tmpdir(), 'trivium-'));
  port = 0;
  /** Script errors, breaches of the policy, and requests to anywhere else. */
  faults = [];

  /** Opens the class, or opens it again on the same port. */
  start() {
    return this.serve(process.env.TRIVIUM_CLI,
        ['class', '--folder', this.folder, '--bind', '127.0.0.1', '--port', this.port, '--code', code]);
  }

  async serve(program, options) {
    this.server = spawn(program, options, {stdio: ['pipe', 'pipe', 'inherit']});
    this.lines = createInterface({input: this.server.stdout})[Symbol.asyncIterator]();
    this.port = Number((await this.lines.next()).value.split(':').pop());
    this.address = `http://127.0.0.1:${this.port}/`;
  }

  async kill() {
    if (this.server.kill('SIGKILL')) await once(this.server, 'exit');
  }

  async tell(command) {
    this.server.stdin.write(`${JSON.stringify(command)}\n`);
    const answer = JSON.parse((await this.lines.next()).value);
    assert.equal(answer.error, undefined);
    return answer;
  }

  async results() {
    return (await this.tell({do: 'results'})).pupils;
  }

  async open(device = phone, ending = '') {
    const page = await (await this.browser.newContext({locale: 'en', ...device})).newPage();
    page.on('pageerror', (error) => this.faults.push(error.stack));
    page.on('console', (line) => /Content Security/.test(line.text()) && this.faults.push(line.text()));
    page.on('request', (request) => request.url().startsWith(this.address) || this.faults.push(request.url()));
    await page.goto(this.address + ending);
    return page;
  }

  /** Joins as through the QR code. */
  async pupil(name, device = phone) {
    const page = await this.open(device, `#code=${code}`);
    await page.fill('#name', name);
    await page.keyboard.press('Enter');
    await page.locator('#name').waitFor({state: 'detached'});
    return page;
  }
}

function withServer(start, steps) {
  return async () => {
    const room = new Room();
    room.browser = await chromium.launch({
      executablePath: execFileSync('which', ['chromium'], {encoding: 'utf8'}).trim(),
      args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'],
    });
    try {
      await start(room);
      await steps(room);
      assert.deepEqual(room.faults, []);
    } finally {
      await room.browser.close();
      await room.kill();
      rmSync(room.folder, {recursive: true});
    }
  };
}

/** Returns a test's body, which runs `steps` with a class of its own. */
export function inRoom(steps) {
  return withServer((room) => room.start(), steps);
}

/** The same with a table, whose host agrees to everything and plays up column A. */
export function atTable(steps) {
  return withServer((room) => room.serve(process.env.TRIVIUM_HOST, [room.folder]), steps);
}

/** Waits for the words, and checks that the page needs no scrolling sideways. */
export async function sees(page, words) {
  await page.getByText(words).filter({visible: true}).first().waitFor();
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth) <= page.viewportSize().width);
  const pictures = process.env.TRIVIUM_PICTURES;
  if (pictures) await page.screenshot({path: join(pictures, `page-${String(words).replace(/[^\p{L}\d]+/gu, '-')}.png`)});
}

export function press(page, name) {
  return page.getByRole('button', {name, exact: true}).and(page.locator(':enabled')).last().click();
}

/** Taps a point of a 15×15 board. */
export async function tapPoint(page, point) {
  const box = await page.locator('.board').boundingBox();
  const step = box.width / 15.8;
  const position = {x: (point.charCodeAt(0) - 96) * step, y: (15.8 - Number(point.slice(1))) * step};
  await page.locator('.board').click({position});
}
