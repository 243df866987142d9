import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { algorithms } from '@ringleader/catalog';
import { generateRing, labelsOf } from '@ringleader/ring';
import { beforeAll, describe, expect, test } from 'vitest';
import { ringleader, scratch } from '../../../test/support/cli.js';
import { EDITED } from '../src/engine/script.js';
import { formatLink } from '../src/playground/link.js';
import { algorithmWith, copiedLink, openPlayground, press, reload, saved, says, settled } from './playground-page.js';
import { browserPath, seriousFindings, startSite } from './site.js';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

test.runIf(process.env.REQUIRE_BROWSER)('a browser is on PATH', () => {
  expect(browserPath).toBeDefined();
});

if (!browserPath) {
  process.stderr.write("Skipped the site's build and its browser tests: there is no chromium on PATH.\n");
}

describe.runIf(browserPath)('in a browser', () => {
  let site;
  beforeAll(async () => {
    site = await startSite();
    return site.stop;
  });

  const playground = (fragment, options) => openPlayground(site, fragment, options);

  test('an election is played to its end, and stepped back', async () => {
    const { page, stage, showsStep } = await playground();
    await showsStep(0);
    await stage.getByLabel('Speed').selectOption('16');
    await press(stage, 'Play');
    await says(stage, 'process 1, label 1');
    await says(stage, '32 of 40');
    await page.getByLabel('Move by').selectOption('step');
    await press(stage, 'Back');
    await showsStep(35);
    expect(await stage.locator('.ring .halt').count()).toBe(3);
    await stage.getByLabel('Position in the run').fill('4');
    await showsStep(4);
    expect(await stage.locator('td.state').allTextContents()).toEqual(Array(4).fill('k=2 status=active count=0'));
  });

  test('a link restores the scenario, the moves chosen and the step', async () => {
    const { page, stage, showsStep } = await playground();
    await page.getByLabel('Labels').fill('1 1 2 2');
    await says(page, 'not in U*');
    await page.locator('.scenario').getByLabel('Algorithm').selectOption('bk');
    await page.getByLabel('Scheduler').selectOption('random');
    await settled(page);
    await press(stage, 'Start p3');
    await showsStep(1);
    await press(stage, 'Start p0');
    await showsStep(2);
    await stage.locator('[data-link="0/1"]').click();
    await says(stage, /p0 \(label 1\) receives/);
    await press(page, 'Copy link');
    await says(page, 'Link copied');
    const other = await playground(new URL(await page.evaluate(() => navigator.clipboard.readText())).hash.slice(1));
    await other.showsStep(3);
    expect(await other.page.getByLabel('Labels').inputValue()).toBe('1 1 2 2');
    expect(await saved(other.page, 'Save trace')).toBe(await saved(page, 'Save trace'));
  });

  test('a counterexample is found and opened, and the mended algorithm passes', async () => {
    const { page, stage, editor } = await playground();
    await press(page, 'Check');
    await says(page, 'violated on 1,1,2');
    await press(page, 'Open the counterexample');
    await says(stage, 'several-leaders');
    expect(await stage.locator('.ring .elect.violation').count()).toBe(2);
    expect(await seriousFindings(page)).toEqual([]);
    await editor.fill(
      readFileSync(new URL('../src/examples/hopeful.ts', import.meta.url), 'utf8').replace("'unique'", "'distinct'"),
    );
    await press(page, 'Check');
    await says(page.locator('.report.holds'), '154 rings');
  });

  test('the compiler is fetched only for edited code, whose errors have their lines', async () => {
    const { page, editor } = await playground();
    const fetched = [];
    page.context().on('request', (request) => request.url().endsWith('.wasm') && fetched.push(request.url()));
    await page.reload();
    await settled(page);
    expect(fetched).toEqual([]);
    await editor.fill(`import { makeRing } from '@ringleader/ring';\n${algorithmWith('makeRing([1]).no.field;')}`);
    await press(page, 'Check');
    await says(page, /crash: .*field.*at line 3/);
    expect(fetched).toHaveLength(1);
    await editor.fill('\nlet = =');
    await press(page, 'Check');
    await says(page, /does not load: .*at line 2/);
  });

  test('code in a link is shown, and runs only when the reader says so', async () => {
    const linkTo = (word) =>
      formatLink({
        settings: { ring: '1,2', algorithm: EDITED },
        code: `console.log('${word}', typeof document);\n${algorithmWith('io.halt();')}`,
      });
    const { page, stage, editor, showsStep } = await playground();
    const logged = [];
    page.on('console', (message) => logged.push(message.text()));
    for (const word of ['first', 'second']) {
      await page.evaluate((hash) => (location.hash = hash), linkTo(word));
      await says(editor, word);
      // Nor does it run if the reader comes back to it by way of another algorithm.
      const algorithm = page.locator('.scenario').getByLabel('Algorithm');
      await algorithm.selectOption('uk');
      await showsStep(0);
      await algorithm.selectOption(EDITED);
      await says(stage, 'has not been run');
      expect(logged.join()).not.toContain(word);
      await press(stage, 'Run this code');
      await showsStep(0);
      expect(logged).toContain(`${word} undefined`);
    }
  });

  test("traces and diagrams are saved, and the command's traces are opened", async () => {
    const { page, stage, showsStep } = await playground();
    await showsStep(0);
    const cwd = scratch({
      'saved.jsonl': await saved(page, 'Save trace'),
      'mine.js': algorithmWith('io.elect(); io.halt();'),
    });
    expect((await ringleader('replay saved.jsonl', { cwd })).code).toBe(0);
    expect(await saved(page, 'Save whole diagram')).toBe((await ringleader('draw 3,1,3,2')).stdout);
    await press(stage, 'Forward');
    await showsStep(4);
    const shapes = (svg) => svg.match(/ d="[^"]*"/g);
    const onScreen = shapes(await stage.locator('.space-time').innerHTML());
    expect(shapes(await saved(page, 'Save diagram'))).toEqual(onScreen);
    await ringleader('run 1,2,3 -a ./mine.js --label-bits 9 --trace mine.jsonl', { cwd });
    await page.locator('input[type=file]').setInputFiles(join(cwd, 'mine.jsonl'));
    await says(stage, 'shown as it was recorded');
    await press(stage, 'To the end');
    await says(stage, 'several-leaders');
    await reload(page);
    await says(stage.locator('.verdict'), /^processes 0, 1 and 2$/);
    await says(stage, '--label-bits 9');
    expect(await page.getByLabel('Labels').inputValue()).toBe('3,1,3,2');
    await page.locator('input[type=file]').setInputFiles(join(cwd, 'mine.js'));
    await says(page, 'not a ringleader trace');
  });

  test('labels stay text in a report', async () => {
    const ring = JSON.stringify(['<img src=x>', '<script>alert(1)</script>']);
    const { page, stage } = await playground(formatLink({ settings: { ring, algorithm: 'uk' }, step: 999 }));
    await says(stage.locator('.verdict.holds'), /process 0, label .*<img src=x>/);
    expect(await page.locator('.playground :is(script, img)').count()).toBe(0);
  });

  test('labels stay text', async () => {
    const labels = ['<script>alert(1)</script>', 'a&b', '"', 'a&b', '<img src=x>', '{{1+1}}'];
    const { page, stage, showsStep } = await playground(
      formatLink({ settings: { ring: JSON.stringify(labels), algorithm: 'uk' }, step: 12 }),
    );
    await showsStep(12);
    expect(await stage.locator('td.label:nth-child(2)').allTextContents()).toEqual(labels);
    expect(await stage.locator('.ring .process > title').allTextContents()).toEqual(
      labels.map((label, i) => `p${i} has label ${label}`),
    );
    expect(await page.locator('.playground :is(script, img)').count()).toBe(0);
    expect(await saved(page, 'Save ring')).not.toMatch(/<script|<img/);
  });

  test('Figure 1 shows two leaders when k is too small, and X alone when it is not', async () => {
    const { page } = await playground();
    const figure = page.getByRole('figure', { name: 'Figure 1' });
    await says(figure, '15 processes have not heard of X');
    await figure.getByRole('slider').fill('9');
    await says(figure, '2 leaders: processes 9 and 12');
    expect(await figure.locator('.informed').count()).toBe(10);
    await figure.getByLabel('k, as told').fill('5');
    await page.keyboard.press('Tab');
    await says(figure, 'time 0 of 112');
    await press(figure, 'To the end');
    await says(figure, 'The large ring has one: process 15');
    await says(figure.locator('.verdict.holds'), 'a correct election');
  });

  test("Figure 1 gives the command's verdict where there is one leader and still a violation", async () => {
    const { page } = await playground();
    const figure = page.getByRole('figure', { name: 'Figure 1' });
    await figure.getByLabel('k, as told').fill('4');
    await figure.getByLabel('Speed').selectOption('16');
    await settled(page);
    await press(figure, 'To the end');
    const { stdout } = await ringleader(`run ${'1,2,3,'.repeat(5)}X -k 4 --force --json`);
    const { violations } = JSON.parse(stdout);
    expect(violations.map(({ property }) => property)).toContain('crash');
    for (const { property, detail } of violations) await says(figure, `${property}: ${detail}`);
    expect(await figure.textContent()).not.toContain('has one');
  });

  test('a link that is cut short is refused at the top, and nothing is played in its place', async () => {
    const cut = formatLink({ settings: { ring: '1,2,3,4', algorithm: 'uk' } }).slice(0, 14);
    const { page, showsStep } = await playground(cut);
    const complaint = page.getByRole('alert');
    await says(complaint, 'damaged or cut short');
    expect((await complaint.boundingBox()).y).toBeLessThan(400);
    expect(await page.locator('.stage .picture svg').count()).toBe(0);
    expect(page.url()).toContain(cut);
    await press(page, 'Copy link');
    await says(page, 'no run to link to');
    await press(page, 'Go on without it');
    await showsStep(0);
  });

  test('by hand, a click starts the process that a message waits for, and a rule is named as it is broken', async () => {
    const { page, stage, showsStep } = await playground('ring=3,3,1&algorithm=chang-roberts');
    await press(stage, 'Start p0');
    await showsStep(1);
    await stage.locator('[data-link="1/1"]').click();
    await showsStep(3);
    await stage.locator('[data-link="2/1"]').click();
    await showsStep(5);
    await stage.locator('[data-link="0/1"]').click();
    await showsStep(6);
    expect(await stage.locator('.verdict').count()).toBe(0);
    await stage.locator('[data-link="0/1"]').click();
    await says(stage, 'several-leaders: processes 0 and 1');
    await showsStep(7);
    expect(await stage.locator('.ring .violation').count()).toBe(2);
    await press(stage, 'Forget 7 chosen moves');
    await showsStep(0);
    expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe('Be the adversary');
  });

  test('what a step changes is told, marked in the table, and drawn for a chosen field', async () => {
    const { stage, showsStep } = await playground('ring=3,1,3,2&step=12');
    await showsStep(12);
    await says(stage, 'count 0→1');
    expect(await stage.locator('td.state mark').allTextContents()).toEqual(['count=1', 'count=1']);
    await stage.getByLabel('Show').selectOption('count');
    await says(stage.locator('.ring'), 'count=1');
    await stage.locator('.space-time .field').first().waitFor();
  });

  test('a typed k stays when the ring and the algorithm change', async () => {
    const { page, algorithm } = await playground();
    const k = page.getByLabel('k', { exact: true });
    await k.fill('5');
    await page.getByLabel('Labels').fill('1,2,2');
    for (const name of ['lelann', 'ak']) await algorithm.selectOption(name);
    expect(await k.inputValue()).toBe('5');
    await k.fill('');
    await k.press('Enter');
    expect(await k.inputValue()).toBe('2');
  });

  test('a click on Play is not lost to a k that has just been typed, and nothing moves under it', async () => {
    const { page, stage, showsStep } = await playground();
    const play = stage.getByRole('button', { name: 'Play', exact: true });
    await showsStep(0);
    const box = await play.boundingBox();
    // The second is too small, which brings a notice.
    for (const k of ['3', '1']) {
      await page.getByLabel('k', { exact: true }).selectText();
      await page.keyboard.type(k);
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2, { delay: 200 });
      await press(stage, 'Pause');
      await settled(page);
      expect(await play.boundingBox()).toEqual(box);
    }
    await says(stage, 'Nothing is promised here');
  });

  test('a process is crashed by keyboard and by mouse, a refusal says why, and a link repeats it all', async () => {
    const { page, stage, showsStep } = await playground('ring=3,1,2&algorithm=roll-call&step=3');
    await showsStep(3);
    await stage.getByLabel('Victim').focus();
    await page.keyboard.press('ArrowDown');
    await stage
      .getByLabel('Lost with it')
      .getByText(/oldest.*3/)
      .waitFor({ state: 'attached' });
    for (const key of ['Tab', 'ArrowDown', 'Tab', 'Enter']) await page.keyboard.press(key);
    await says(stage, 'p1 cannot crash: it has crashed already');
    await press(stage, 'To the end');
    await says(stage.locator('.verdict.holds'), 'process 0, label 3');
    await stage.getByLabel('Victim').selectOption('p0 (label 3, leader)');
    await says(stage, 'It stops for good');
    await stage.getByRole('button', { name: 'Crash it' }).dblclick();
    await says(stage, 'Forget 2 chosen moves');
    await settled(page);
    await press(stage, 'To the end');
    await stage.getByLabel('Victim').selectOption('2');
    await says(stage, 'p2 cannot crash: somebody must survive');
    const trace = await saved(page, 'Save trace');
    expect(trace).toContain('"kind":"crash","process":1,"lost":[0,1]');
    const other = await playground(await copiedLink(page));
    await says(other.stage.locator('.verdict.holds'), 'process 2, label 2');
    expect(await saved(other.page, 'Save trace')).toBe(trace);
    expect((await ringleader('replay saved.jsonl', { cwd: scratch({ 'saved.jsonl': trace }) })).code).toBe(0);
  });

  test('a ring of 200 is scrubbed without a backlog, and with little on the page', async () => {
    const ring = labelsOf(generateRing('unique', { n: 200, k: 3 })).join();
    const { stage, showsStep } = await playground(`ring=${ring}&step=100`);
    await showsStep(100);
    const redraws = await stage.evaluate(async (element) => {
      const [slider, ring] = [element.querySelector('[type=range]'), element.querySelector('.ring')];
      let count = 0;
      new MutationObserver(() => count++).observe(ring, { childList: true });
      for (let step = 29_000; step >= 20_000; step -= 100) {
        slider.value = step;
        slider.dispatchEvent(new Event('input'));
        await Promise.resolve();
      }
      while (!ring.textContent.includes('step 20,000')) await new Promise(requestAnimationFrame);
      return count;
    });
    expect(redraws).toBeLessThanOrEqual(3);
    expect(await stage.locator('*').count()).toBeLessThan(8000);
    await press(stage, 'To the end');
    await says(stage.locator('.verdict.holds'), /process \d+, label/);
    await stage.getByLabel('Pan in time').fill('3');
    await stage.getByLabel('Pan round the ring').fill('120');
    await says(stage, /Showing time 3 to \d+ of [\d,]+, and p120 to p127/);
    await press(stage, 'Follow the run');
    await stage.locator('.space-time .elect').waitFor();
  });

  test('it is worked from the keyboard, and keeps the focus', async () => {
    const { page, stage, showsStep } = await playground();
    await showsStep(0);
    await page.getByLabel('Seed').focus();
    for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await showsStep(4);
    for (const key of ['Tab', 'Tab', 'ArrowLeft']) await page.keyboard.press(key);
    await showsStep(3);
    await stage.locator('.offers button').last().focus();
    for (const step of [4, 5, 6]) {
      await page.keyboard.press('Enter');
      await showsStep(step);
    }
    // All of these come before the worker has answered the first.
    await page.evaluate(() => [1, 2, 3, 4, 5].forEach(() => document.activeElement.click()));
    await showsStep(11);
  });

  test.each([
    ['no-preference', 'glide'],
    ['reduce', 'none'],
  ])('with a motion preference of %s, the animation of tokens is %s', async (reducedMotion, animation) => {
    const { stage, showsStep } = await playground('', { reducedMotion });
    await showsStep(0);
    await press(stage, 'Forward');
    await showsStep(4);
    expect(
      await stage
        .locator('.token')
        .first()
        .evaluate((token) => getComputedStyle(token).animationName),
    ).toBe(animation);
  });

  describe.each([
    ['in light on a desktop', { colorScheme: 'light' }],
    ['in dark on a phone', { colorScheme: 'dark', ...PHONE }],
  ])('%s', (_, options) => {
    const live = ['', 'guide/tour.html', 'playground.html#ring=3,1,3,2&step=16', 'algorithms/franklin.html'];
    const still = ['guide/drawing.html', 'algorithms/', 'reference/commands.html', 'reference/api/core.html'];

    test.each([...live, ...still])('"%s" fits the width, with no serious finding of axe', async (path) => {
      const { page } = await site.open(path, { ...options, reducedMotion: 'reduce' });
      await (live.includes(path) ? settled(page) : page.waitForLoadState('networkidle'));
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
      expect(await seriousFindings(page)).toEqual([]);
    });
  });

  describe.each([390, 1280])('at a width of %i', (width) => {
    const viewport = { width, height: 800 };
    const smallestText = () =>
      Math.min(
        ...Array.from(
          document.querySelectorAll('.picture text'),
          (text) => text.getAttribute('font-size') * text.getScreenCTM().a,
        ),
      );

    test.each(['', 'guide/tour.html'])('"%s" shows whole runs, in text that can be read', async (path) => {
      const { page } = await site.open(path, { viewport });
      await page.locator('.space-time svg').first().waitFor();
      await settled(page);
      expect(await page.evaluate(smallestText)).toBeGreaterThan(10.9);
      expect((await page.locator('.space-time').allTextContents()).join()).not.toContain('Left out');
    });

    test('the playground cuts no message and hides no field', async () => {
      const { page, stage, showsStep } = await playground('ring=1,1,1,1,1&algorithm=itai-rodeh&step=9', { viewport });
      await showsStep(9);
      await stage.locator('.space-time svg').first().waitFor();
      expect(await page.evaluate(smallestText)).toBeGreaterThan(10.9);
      expect((await stage.locator('.picture text').allTextContents()).join()).not.toContain('…');
      const table = stage.getByRole('region', { name: 'The state of each process' });
      expect(await table.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
    });
  });

  test("each algorithm's page plays a correct election", async () => {
    const { page } = await site.open('algorithms/');
    for (const { about } of algorithms) {
      await page.locator('.VPSidebar').getByRole('link', { name: about.title, exact: true }).click();
      await says(page.locator('figcaption'), `${about.title} on`);
      await says(page.locator('.verdict.holds'), /^ok: /);
    }
  });

  test('the sidebar leads to every page of the manual, and to nothing else', async () => {
    const { page } = await site.open('guide/tour.html');
    const listed = await page
      .locator('.VPSidebar a[href*="/guide/"]')
      .evaluateAll((links) => links.map(({ href }) => href));
    const written = readdirSync(new URL('../guide', import.meta.url)).filter((name) => name.endsWith('.md'));
    expect(listed.map((href) => basename(href, '.html')).sort()).toEqual(
      written.map((name) => basename(name, '.md')).sort(),
    );
  });

  test('search finds a page', async () => {
    const { page } = await site.open('guide/tour.html');
    await settled(page);
    await page.getByRole('button', { name: 'Search', exact: true }).click();
    await page.getByRole('searchbox').fill('ShiViz');
    await page.locator('.VPLocalSearchBox a[href$="guide/drawing.html#shiviz"]').click();
    await says(page, 'one event for each step');
  });

  test('these tests notice a console error, a missing file and a serious finding', async () => {
    const { page, faults } = await site.open('guide/drawing.html');
    await page.evaluate(async () => {
      console.error('on purpose');
      await fetch('/outside-the-base').catch(() => undefined);
      document.body.append(document.createElement('button'));
    });
    expect((await seriousFindings(page)).join()).toContain('button-name');
    expect(faults.splice(0).join()).toMatch(/on purpose.*asked for .*outside-the-base/);
  });
});
