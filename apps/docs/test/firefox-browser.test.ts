import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { algorithmWith } from './playground-page.js';
import { browserPath, serveSite } from './site.js';

const firefoxPath = ['firefox-esr', 'firefox'].map((name) => which.sync(name, { nothrow: true })).find(Boolean);

test.runIf(process.env.REQUIRE_BROWSER)('Firefox is on PATH', () => {
  expect(firefoxPath).toBeDefined();
});

if (!firefoxPath) process.stderr.write('Skipped the test in Firefox: there is no firefox-esr or firefox on PATH.\n');

// Playwright needs a Firefox of its own. Puppeteer drives any, over WebDriver BiDi.
test.runIf(firefoxPath && browserPath)(
  'in Firefox, a reader plays, checks, crashes a process, edits and reloads',
  async () => {
    const site = await serveSite();
    onTestFinished(site.stop);
    const browser = await puppeteer.launch({ browser: 'firefox', executablePath: firefoxPath, timeout: 90_000 });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.setDefaultTimeout(60_000);
    await page.setViewport({ width: 1366, height: 900 });

    const says = (selector, text) =>
      page.waitForFunction(
        (selector, text) => document.querySelector(selector)?.textContent.includes(text),
        { polling: 100 },
        selector,
        text,
      );
    async function press(name) {
      await page.waitForSelector('.stage[aria-busy=false]');
      const named = `@aria-label="${name}" or normalize-space()="${name}"`;
      await page.locator(`::-p-xpath(//button[(${named}) and not(@aria-disabled="true")])`).click();
    }

    await page.goto(`${site.address}playground.html#ring=3,1,2&algorithm=roll-call`);
    await press('To the end');
    await says('.stage .verdict.holds', 'process 0, label 3');
    await press('Crash it');
    await says('.processes', 'crashed');
    await press('To the end');
    await says('.stage .verdict.holds', 'process 2, label 2');

    await press('Check');
    await says('.report.violated', 'violated on 1,1,2');
    await press('Open the counterexample');
    await says('.stage .verdict.violated', 'several-leaders');

    await page.click('.cm-content');
    await page.keyboard.down('Control');
    await page.keyboard.press('a');
    await page.keyboard.up('Control');
    await page.$eval(
      '.cm-content',
      (_, code) => document.execCommand('insertText', false, code),
      algorithmWith('for (;;);'),
    );
    await says('.report.outdated', 'earlier version');
    await press('Check');
    await says('.report', 'did not return within');
    await page.reload();
    await says('.cm-content', 'for (;;);');
    await says('.stage .exhibit', 'counterexample');
    expect(errors).toEqual([]);
  },
);
