import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { ringleader, scratch } from '../../../test/support/cli.js';
import { EDITED } from '../src/engine/script.js';
import { formatLink, parseLink } from '../src/playground/link.js';
import {
  algorithmWith,
  copiedLink,
  example,
  openPlayground,
  partsOf,
  press,
  reload,
  saved,
  says,
  settled,
} from './playground-page.js';
import { browserPath, seriousFindings, startSite } from './site.js';

const HOPEFUL = example('hopeful');
const CORRECT = HOPEFUL.replace("'unique'", "'distinct'");
const COINS = readFileSync(new URL('../../../examples/algorithms/unique-ticket.ts', import.meta.url), 'utf8');
const linkTo = (code) => formatLink({ settings: { ring: '1,2', algorithm: EDITED }, code });
const follow = (page, fragment) => page.evaluate((hash) => (location.hash = hash), fragment);

describe.runIf(browserPath)('the editor', () => {
  let site;
  beforeAll(async () => {
    site = await startSite();
    return site.stop;
  });
  const playground = (fragment, options) => openPlayground(site, fragment, options);

  test('a draft and its scenario outlast a reload, an anchor, another page, Back and Forward', async () => {
    const { page, stage, editor, showsStep } = await playground();
    async function allIsThere(draft) {
      await says(editor, draft);
      await showsStep(2);
      await says(stage, 'Forget 2 chosen moves');
      expect(await page.getByLabel('Labels').inputValue()).toBe('5,6,7');
      expect(await page.getByText('came in a link').count()).toBe(0);
    }
    await editor.fill('// first');
    await page.getByLabel('Labels').fill('5,6,7');
    await says(page, 'n = 3');
    await settled(page);
    await press(stage, 'Start p2');
    await showsStep(1);
    await press(stage, 'Start p1');
    await showsStep(2);
    await reload(page);
    await allIsThere('// first');
    await page.locator('h2 .header-anchor').first().click();
    await reload(page);
    await allIsThere('// first');
    await editor.fill('// second');
    await page.getByRole('link', { name: 'ringleader', exact: true }).click();
    await says(page, 'Electing a leader when names repeat');
    for (const go of ['goBack', 'goBack', 'goForward']) {
      await page[go]();
      await allIsThere('// second');
    }
    expect(await saved(page, 'Save code')).toBe('// second');
  });

  test('there is a way back from an example, a link and a discarded draft', async () => {
    const { page, editor } = await playground();
    await editor.fill("// name: 'mine'");
    const displacers = [
      () => page.getByLabel('Start from').selectOption('U_k'),
      () => press(page, 'Discard draft'),
      () => follow(page, linkTo('// name: theirs')),
    ];
    for (const displace of displacers) {
      await displace();
      await editor.getByText('mine').waitFor({ state: 'detached' });
      await press(page, 'Go back to the code before');
      await says(editor, 'mine');
    }
    const other = partsOf(await page.context().newPage());
    await other.page.goto(new URL(`#${linkTo('// theirs')}`, page.url()).href);
    await says(other.editor, 'theirs');
    await other.page.getByLabel('Your drafts').selectOption({ index: 0 });
    await says(other.editor, 'mine');
  });

  test('two tabs keep a draft each', async () => {
    const first = await playground();
    await first.editor.fill('// one');
    const second = partsOf(await first.page.context().newPage());
    await second.page.goto(first.page.url());
    await says(second.editor, '// one');
    await second.editor.fill('// two');
    await reload(second.page);
    await says(second.editor, '// two');
    await reload(first.page);
    await says(first.editor, '// one');
    expect(await first.page.getByLabel('Your drafts').locator('option').count()).toBe(2);
  });

  test("another tab's discard destroys nothing, and a double click discards one draft", async () => {
    const first = await playground();
    const inNewTab = async () => {
      const tab = partsOf(await context.newPage());
      await tab.page.goto(address);
      return tab;
    };
    const [context, address] = [first.page.context(), first.page.url()];
    await first.editor.fill("// name: 'older'");
    await first.page.getByLabel('Start from').selectOption('U_k');
    await says(first.editor, 'counting');
    await first.editor.fill("// name: 'precious'");
    const second = await inNewTab();
    await says(second.editor, 'precious');
    await second.page.getByRole('button', { name: 'Discard draft' }).dblclick();
    await second.page.getByLabel('Your drafts').getByText('precious').waitFor({ state: 'attached' });
    for (const { page } of [first, second]) await page.close();

    const third = await inNewTab();
    await says(third.editor, 'precious');
    await third.page.getByRole('button', { name: 'Discard draft' }).dblclick();
    await says(third.page, 'The draft is discarded');
    await third.page.close();
    const { page, editor } = await inNewTab();
    await says(editor, 'older');
    await page.getByLabel('Discarded drafts').selectOption({ index: 0 });
    await says(editor, 'precious');
    await press(page, 'Discard draft');
    page.on('dialog', (dialog) => dialog.accept());
    await press(page, 'Delete the discarded');
    expect(
      await page.evaluate(() =>
        Object.values(localStorage)
          .join()
          .match(/older|precious/g),
      ),
    ).toEqual(['older']);
  });

  test('a tab comes back from the tour to its own code, whatever another has written since', async () => {
    const first = await playground();
    await first.editor.fill('// one');
    const second = partsOf(await first.page.context().newPage());
    await second.page.goto(first.page.url());
    await second.editor.fill('// two');
    await first.page.locator('.VPNav').getByRole('link', { name: 'Tour' }).click();
    await first.page.waitForURL(/tour/);
    await first.page.reload();
    await first.page.getByRole('link', { name: 'Open in the playground' }).first().click();
    await says(first.editor, '// one');
  });

  test('looking at a counterexample changes no setting, here, after a reload, or by way of a link', async () => {
    const author = await playground();
    const withTickets = (count) => COINS.replace('tickets: 2', `tickets: ${count}`);
    await author.editor.fill(withTickets(1));
    await author.page.getByRole('button', { name: 'Check', exact: true }).dblclick();
    await press(author.page, 'Open the counterexample');
    await says(author.stage.locator('.exhibit'), /counterexample.*tickets = 1/);
    await reload(author.page);
    await author.stage.locator('.verdict.violated').waitFor();
    const reader = await playground(await copiedLink(author.page));
    for (const { page, editor, algorithm } of [author, reader]) {
      expect([await page.getByLabel('Labels').inputValue(), await algorithm.inputValue()]).toEqual(['3,1,3,2', 'uk']);
      await editor.fill(withTickets(2));
      await page.getByLabel('Up to n').fill('3');
      await press(page, 'Check');
      await says(page.locator('.report.holds'), 'tickets = 2');
    }
    await press(author.stage, 'Copy them to the form');
    expect(await author.page.getByLabel('Labels').inputValue()).toBe('1,1');
  });

  test('code that was played stays in links, and a trace says which code it is of', async () => {
    const { page, editor, algorithm } = await playground('ring=2,1');
    await editor.fill(CORRECT);
    await press(page, 'Play it on the ring above');
    await algorithm.selectOption('ak');
    expect(parseLink(await copiedLink(page)).code).toBe(CORRECT);
    await algorithm.selectOption(EDITED);
    await settled(page);
    const code = await saved(page, 'Save code');
    await editor.fill('// newer');
    const trace = await saved(page, 'Save trace');
    await says(page, 'from before you changed the code');
    expect(JSON.parse(trace.split('\n')[0]).scenario.algorithm).toBe('election.ts');
    const cwd = scratch({ 'election.jsonl': trace, 'election.ts': code });
    expect((await ringleader('replay election.jsonl -a election.ts', { cwd })).code).toBe(0);
  });

  test('a check tries crashes, at the moments asked for, and its counterexample plays', async () => {
    const { page, stage } = await playground();
    await page.getByLabel('Start from').selectOption('The coordinator crashes');
    await page.getByLabel('Up to n').fill('3');
    await press(page, 'Check');
    await press(page, 'Open the counterexample');
    await stage.locator('.verdict.violated').waitFor();
    await stage.getByRole('cell', { name: 'crashed' }).waitFor();
    await page.getByLabel('When').selectOption('silent');
    await press(page, 'Check');
    await says(page.locator('.report.holds'), 'only while the ring is silent');
    await says(page.locator('.report.holds'), /The leader has .*greatest/);
  });

  test.each([
    [
      'full',
      () => {
        for (let size = 2 ** 22, key = 0; size >= 1;) {
          try {
            localStorage.setItem(`filler${key++}`, 'x'.repeat(size));
          } catch {
            size /= 2;
          }
        }
      },
    ],
    [
      'forbidden',
      () => {
        const get = () => {
          throw new DOMException('denied', 'SecurityError');
        };
        Object.defineProperty(window, 'localStorage', { get });
      },
    ],
  ])('when storage is %s, the page says so and a reload still loses nothing', async (_, spoil) => {
    const { page, editor } = await playground();
    page.on('dialog', (dialog) => dialog.accept());
    await settled(page);
    await page.evaluate(spoil);
    await editor.fill('// precious');
    await says(page, 'does not let the page keep your drafts');
    await reload(page);
    await says(editor, '// precious');
    expect(await page.getByText('came in a link').count()).toBe(0);
  });

  test('code from a link is not trusted after an edit and a reload, nor by way of an older run', async () => {
    const { page, stage, editor, algorithm, showsStep } = await playground(linkTo(`console.log('ran');${CORRECT}`));
    const logged = [];
    page.on('console', (message) => logged.push(message.text()));
    await editor.press('Enter');
    await reload(page);
    await says(stage, 'has not been run');
    await page.getByLabel('Start from').selectOption('U_k');
    await showsStep(0);
    await press(page, 'Go back to the code before');
    await press(stage, 'Play');
    await says(stage, 'has not been run');
    await algorithm.selectOption('uk');
    await showsStep(0);
    expect(logged).toEqual([]);
    await algorithm.selectOption(EDITED);
    await press(stage, 'Run this code');
    await showsStep(0);
    expect(logged).toContain('ran');
    expect(await stage.evaluate((element) => element === document.activeElement)).toBe(true);
  });

  test('a result is marked once the code has changed, and the player and the link use the new code', async () => {
    const { page, stage, editor, algorithm, showsStep } = await playground('ring=2,1');
    await editor.fill(CORRECT);
    expect(parseLink(await copiedLink(page)).code).toBeUndefined();
    await press(page, 'Check');
    await says(page.locator('.report.holds'), '154 rings');
    expect(parseLink(await copiedLink(page)).code).toBe(CORRECT);
    await algorithm.selectOption(EDITED);
    await settled(page);
    await press(stage, 'To the end');
    await says(stage.locator('.verdict.holds'), 'a correct election');
    const broken = CORRECT.replace('io.elect();', '');
    await editor.fill(broken);
    await says(page.locator('.report.outdated'), 'earlier version of the code');
    await says(stage.locator('.verdict.outdated'), 'earlier version of the code');
    await says(page, 'The link that you copied has an earlier version');
    expect(await page.locator('.playground .holds').count()).toBe(0);
    expect(await seriousFindings(page)).toEqual([]);
    expect(parseLink(await copiedLink(page)).code).toBe(broken);
    await press(stage, 'Play');
    await says(stage, 'no-leader');
    await showsStep(7);
  });

  test("mended code is not forced along a counterexample's moves, and is the reader's own after a reload", async () => {
    const author = await playground();
    await press(author.page, 'Check');
    await press(author.page, 'Open the counterexample');
    await says(author.stage, 'several-leaders');
    const { page, stage, editor } = await playground(await copiedLink(author.page));
    await press(stage, 'Run this code');
    await says(stage, 'several-leaders');
    await editor.fill(example('counting'));
    await press(stage, 'Run the new code');
    await settled(page);
    expect(await page.getByText('chosen move').count()).toBe(0);
    await press(stage, 'To the end');
    await says(stage.locator('.verdict.holds'), 'process 2, label');
    await reload(page);
    await says(stage.locator('.verdict.holds'), 'process 2, label');
    expect(await page.getByText('came in a link').count()).toBe(0);
  });

  test.each([
    ['while (!state.done) {}', /did not return within 0.5 s: an endless loop\? It was stopped at line 2/],
    ['const all = []; for (;;) all.push(new Array(1e6).fill(0));', /did not return within/],
    ['(state.all ??= []).push(new Array(1e5).fill(0)); io.send(0);', /outgrew the memory limit/],
    ['let a = [0]; for (;;) a = a.concat(a);', /did not return within/],
  ])('%s is stopped, in the checker and in the player', async (runaway, message) => {
    const { page, stage, editor, algorithm, showsStep } = await playground('ring=2,1,3&step=99');
    await says(stage, 'a correct election');
    await editor.fill(algorithmWith(runaway));
    await press(page, 'Check');
    await says(page.locator('.report'), message);
    await press(page, 'Play it on the ring above');
    await says(stage.getByRole('alert'), message);
    expect(await stage.locator('.verdict').count()).toBe(0);
    await algorithm.selectOption('ak');
    await showsStep(0);
  });

  test('code that has no checkpoint to pass can be stopped by hand, and is stopped by the page otherwise', async () => {
    const { page, stage, editor } = await playground();
    await editor.fill(algorithmWith("/(a+)+b/.test('a'.repeat(99));"));
    await press(page, 'Check');
    await says(page, 'it has reached the ring 1');
    await press(page, 'Stop the check');
    await says(page, 'no verdict: you stopped the check');
    await press(page, 'Play it on the ring above');
    await press(stage, 'Stop the run');
    await says(stage, 'Stopped.');
    await press(page, 'Check');
    await says(page.locator('.report'), 'was stopped after 5 s');
  });

  test('purity is tested in the browser, in checks and in runs, and no global reaches the next version', async () => {
    const { page, stage, editor } = await playground('ring=2,1');
    const electingIf = (condition) => CORRECT.replace('io.elect();', `if (${condition}) io.elect();`);
    const cases = [
      ['Math.random() < 0.5', /not deterministic.*Math.random.*line 24/],
      ['Date.now() % 2', /reads a clock.*Date.now/],
      ['crypto.getRandomValues(new Uint8Array(1))[0] % 2', /not deterministic.*crypto.getRandomValues/],
      ['(globalThis.seen = (globalThis.seen ?? 0) + 1) < 2', /shares something.*globalThis.seen/],
    ];
    for (const [condition, message] of cases) {
      await editor.fill(electingIf(condition));
      await press(page, 'Check');
      await says(page.locator('.report'), message);
      await press(page, 'Play it on the ring above');
      await says(stage.getByRole('alert'), message);
    }
    await editor.fill(electingIf('console.log(Date.now(), Math.random()) ?? !globalThis.seen'));
    await page.getByLabel('Up to n').fill('3');
    await press(page, 'Check');
    await says(page.locator('.report.holds'), /^4 rings/);
    await press(page, 'Play it on the ring above');
    await press(stage, 'To the end');
    await says(stage, 'a correct election');
  });

  test('initiators and parameters are set in the form and kept in links, and coins are checked', async () => {
    const { page, stage, algorithm } = await playground('ring=3,1,2');
    await page.getByLabel('Start from').selectOption('Initiators');
    await algorithm.selectOption(EDITED);
    await page.getByLabel('Initiators', { exact: true }).fill('0, 2');
    await page.keyboard.press('Enter');
    await settled(page);
    await press(stage, 'To the end');
    await says(stage.locator('.verdict.holds'), 'process 2, label');
    expect(await copiedLink(page)).toContain('initiators=0,2');

    await page.getByLabel('Start from').selectOption('Coins, and a parameter');
    await press(stage, 'Run the new code');
    await page.getByLabel('tickets').fill('4');
    await page.keyboard.press('Enter');
    await settled(page);
    expect(await copiedLink(page)).toContain('param.tickets=4');
    await press(stage, 'Work out the odds');
    // A phase fails only if all three tickets are the same, so there are 16/15 phases.
    await stage.getByRole('row', { name: 'expected time 6.2 6.2' }).waitFor();
    await page.getByLabel('Up to n').fill('2');
    await page.getByLabel('Executions').selectOption('100');
    await press(page, 'Check');
    await says(page.locator('.report.sampled'), 'not a pass');
    // A verdict says nothing of other links or parameters, and stands again when they are put back.
    await page.getByLabel('Links', { exact: true }).selectOption('lossy');
    await says(page.locator('.workshop .report.outdated'), 'other settings');
    await page.getByLabel('Links', { exact: true }).selectOption('fifo');
    await page.locator('.report.sampled').waitFor();
    await page.getByLabel('tickets').fill('3');
    await page.keyboard.press('Enter');
    await says(page.locator('.workshop .report.outdated'), 'other settings');
    await page.getByLabel('Labels').fill('1,1');
    await says(stage, 'This is of an earlier scenario');
  });
});
