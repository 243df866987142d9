import { readdirSync, readFileSync } from 'node:fs';
import { algorithms } from '@ringleader/catalog';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { scratch } from '../../../test/support/cli.js';
import { requireLiveAnchors } from '../.vitepress/dead-anchors.js';
import { browserPath, startSite } from './site.js';

describe('the check of anchors', () => {
  const check = (link) => () =>
    requireLiveAnchors(
      scratch({ 'index.html': '<h2 id="ω">', 'a.html': `<p id="a"><a class="b" href="${link}">` }),
      '/base/',
    );

  test.each(['#a', './#%CF%89', '/base/index.html#ω', 'index.html#ring=1,2', 'https://example.org/#b'])(
    'passes %s',
    (link) => expect(check(link)).not.toThrow(),
  );
  test.each(['#ω', './#a', '/base/a.html#A', 'missing.html#a'])('fails %s', (link) =>
    expect(check(link)).toThrow(`/base/a.html links to ${link}`),
  );
});

describe.runIf(browserPath)('the manual', () => {
  let site;
  beforeAll(async () => {
    site = await startSite();
    return site.stop;
  });

  async function searchFor(page, words) {
    await page.waitForLoadState('networkidle');
    await page.getByRole('button', { name: 'Search', exact: true }).click();
    await page.getByRole('searchbox').fill(words);
    return page.locator('.VPLocalSearchBox a.result');
  }

  test('a result of a search shows an excerpt, with the word marked', async () => {
    const { page } = await site.open('guide/model.html');
    const first = (await searchFor(page, 'encryption')).first();
    await first.locator('.excerpt mark', { hasText: 'encryption' }).waitFor();
    expect(await first.getAttribute('href')).toContain('/guide/live.html#');
    // The browser ranks as the index does in search-browser.test.ts.
    await page.getByRole('searchbox').fill('Figure 1');
    await expect.poll(() => first.getAttribute('href'), { timeout: 20_000 }).toContain('/playground.html#');
  });

  test.each([
    ['core', 'startProcess', 'ak'],
    ['core', 'Label', 'ak'],
    ['model', 'resolveScenario', 'simulator'],
  ])('the API has %s define %s, and %s only refer to it', (home, name, other) => {
    const refers = (page) =>
      new RegExp(`Re-exports <a href="[^"]*${home}.html#[^"]*">${name}<`).test(
        readFileSync(`${inject('site')}/reference/api/${page}.html`, 'utf8'),
      );
    expect([refers(home), refers(other)]).toEqual([false, true]);
  });

  test('a picture is dark on a dark page', async () => {
    const { page } = await site.open('guide/drawing.html', { colorScheme: 'dark' });
    const picture = page.getByAltText('The space-time diagram');
    const shot = (await picture.screenshot()).toString('base64');
    const paper = await page.evaluate(async (data) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
      await image.decode();
      const canvas = new OffscreenCanvas(8, 8).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return [...canvas.getImageData(4, 4, 1, 1).data.slice(0, 3)];
    }, shot);
    expect(Math.max(...paper)).toBeLessThan(50);
  });

  test('on a phone, the table of algorithms shows every column', async () => {
    const { page } = await site.open('algorithms/', { viewport: { width: 360, height: 740 } });
    expect(await page.locator('.vp-doc table').evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
  });

  test("Figure 1 fits a phone's screen, and to its end names both leaders that had not heard of X", async () => {
    const viewport = { width: 390, height: 664 };
    const { page } = await site.open('guide/tour.html', { viewport });
    const figure = page.getByRole('figure', { name: 'Figure 1' });
    await figure.getByText('15 processes have not heard of X').waitFor();
    await figure.getByRole('slider').fill('9');
    await figure.getByText('2 leaders').waitFor();
    expect((await figure.boundingBox()).height).toBeLessThan(viewport.height);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(viewport.width);
    await figure.getByRole('button', { name: 'To the end' }).click();
    expect(await figure.getByText('3 leaders').textContent()).toContain('heard of X, processes 9 and 12 did');
  });

  test('an API page has an introduction, and names and types its parameters', () => {
    const folder = `${inject('site')}/reference/api`;
    for (const name of readdirSync(folder).filter((each) => each !== 'index.html')) {
      const html = readFileSync(`${folder}/${name}`, 'utf8');
      expect(html, name).toMatch(/<\/h1><p>[^<]{3}/);
      // The second is a callback whose first parameter has no type.
      expect(html.match(/<code>__\w+|\(<code>\w+\??<\/code>[,)]|\{#/), name).toBeNull();
    }
  });

  test('a link to a type leads to it, and not to a function of the same name', async () => {
    const { page } = await site.open('reference/api/simulator.html');
    const links = await page
      .locator('.vp-doc a[href^="#"]:has(code)')
      .evaluateAll((all) =>
        all.map(({ hash, textContent }) => [textContent, document.querySelector(hash).textContent.match(/\w*/)[0]]),
      );
    expect(links.length).toBeGreaterThan(20);
    expect(links.filter(([name, heading]) => heading !== '' && name !== heading)).toEqual([]);
  });

  test('each algorithm and its API link to each other, and its page says how to run its example', () => {
    const read = (path) =>
      readFileSync(`${inject('site')}/${path}.html`, 'utf8')
        .split('<main')[1]
        .split('</main')[0];
    for (const { name } of algorithms) {
      expect(read(`algorithms/${name}`)).toContain(`/reference/api/${name}.html"`);
      expect(read(`algorithms/${name}`).replace(/<.*?>/g, '')).toContain(`install-into -- ../my-project ${name}`);
      expect(read(`algorithms/${name}`)).toContain(`node ${name}.mjs`);
      expect(read(`reference/api/${name}`)).toContain(`/algorithms/${name}.html"`);
    }
  });

  test('Copy takes the commands of a console block, without prompts or output', async () => {
    const { page } = await site.open('guide/getting-started.html', {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.waitForLoadState('networkidle');
    const block = page.locator('.language-console', { hasText: '--force runs it' });
    await block.hover();
    await block.locator('button.copy').click();
    await block.locator('button.copied').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      'ringleader run 1,1,1,1,2 -k 2\nringleader run 1,1,1,1,2 -k 2 --force',
    );
  });

  describe.each([390, 1280])('at %i px', (width) => {
    const viewport = { width, height: 800 };
    const drawn = (page) =>
      page.waitForFunction(() => !document.querySelector('.figure-room:not(:has(svg)), [aria-busy=true]'));
    const topOf = (page, heading) => page.locator(heading).evaluate((each) => each.getBoundingClientRect().top);
    const expectInView = (page, heading) =>
      expect.poll(() => topOf(page, heading), { timeout: 10_000 }).toSatisfy((top) => top > 60 && top < 160);

    test.each([
      ['guide/tour.html', '#when-nothing-helps'],
      ['playground.html', '#the-paper-s-figure-1'],
    ])('a link to %s%s lands on its heading', async (path, heading) => {
      const { page } = await site.open(path + heading, { viewport });
      await drawn(page);
      await expectInView(page, heading);
    });

    test('so does a link from another page, and the reader is then free to scroll', async () => {
      const { page } = await site.open('guide/model.html', { viewport });
      await page.waitForLoadState('networkidle');
      // Not every browser makes up for what grows above the window.
      await page.addStyleTag({ content: '* { overflow-anchor: none }' });
      const link = page.locator('.vp-doc a[href*=".html"]').first();
      await link.evaluate((each) => (each.href = 'tour.html#when-nothing-helps'));
      await link.click();
      await page.locator('#when-nothing-helps').waitFor();
      await drawn(page);
      await expectInView(page, '#when-nothing-helps');
      await page.mouse.wheel(0, -9000);
      await page.waitForFunction(() => scrollY === 0);
      await page
        .locator('.figure-room')
        .first()
        .evaluate(async (room) => {
          room.style.height = '2000px';
          for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        });
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });

    test('a result of a search lands on its heading, though the pictures above it load later', async () => {
      const { page } = await site.open('guide/model.html', { viewport });
      await page.addStyleTag({ content: '* { overflow-anchor: none }' });
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route('**/assets/*.svg', (route) => released.then(() => route.continue()));
      const results = await searchFor(page, 'B_k time against memory');
      await results.and(page.locator('[href$="#time-against-memory"]')).click();
      await page.locator('.VPDoc #time-against-memory').waitFor();
      await expectInView(page, '#time-against-memory');
      const areLoaded = () => page.evaluate(() => [...document.images].every(({ complete }) => complete));
      expect(await areLoaded()).toBe(false);
      release();
      await expect.poll(areLoaded, { timeout: 20_000 }).toBe(true);
      await expectInView(page, '#time-against-memory');
    });

    test('Back to the tour returns the reader to their place', async () => {
      const { page } = await site.open('guide/tour.html', { viewport });
      await drawn(page);
      const link = page.locator('.vp-doc').getByRole('link', { name: 'The model' });
      await link.evaluate((each) => each.scrollIntoView({ block: 'center' }));
      const place = await topOf(page, '#where-next');
      await link.click();
      await page.locator('#the-model').waitFor();
      await page.goBack();
      await page.locator('#when-nothing-helps').waitFor();
      await drawn(page);
      await expect.poll(() => topOf(page, '#where-next'), { timeout: 10_000 }).toBeCloseTo(place, -1);
    });

    test('a diagram keeps two thirds of its size, and does not widen the page', async () => {
      const { page } = await site.open('guide/drawing.html', { viewport });
      const scale = await page
        .getByAltText('The space-time diagram')
        .evaluate((image) => image.getBoundingClientRect().width / image.naturalWidth);
      expect(scale).toBeGreaterThan(2 / 3);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    });

    test('room is kept for figures that have not loaded', async () => {
      const [before, after] = await Promise.all(
        [false, true].map((javaScriptEnabled) => site.open('guide/tour.html', { viewport, javaScriptEnabled })),
      );
      await drawn(after.page);
      const [kept, taken] = await Promise.all(
        [before, after].map(async ({ page }) => (await page.locator('#where-next').boundingBox()).y),
      );
      expect(Math.abs(kept / taken - 1)).toBeLessThan(0.15);
    });

    test.each([
      ['reference/commands.html', '.options dd'],
      ['reference/api/checker.html', 'td:nth-child(3):last-child:not(:empty)'],
    ])('in %s, descriptions are wide enough to read, with no scrolling', async (path, descriptions) => {
      const { page } = await site.open(path, { viewport });
      const boxes = await page
        .locator(descriptions)
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
      const text = await page.locator('.vp-doc').boundingBox();
      expect(boxes.length).toBeGreaterThan(20);
      expect(boxes.filter((box) => box.width < 200 || box.right > text.x + text.width + 1)).toEqual([]);
    });
  });
});
