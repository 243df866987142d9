import { once } from 'node:events';
import { createServer } from 'node:http';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { expect, inject, onTestFinished } from 'vitest';
import { browserPath } from './build-site.js';

// As in the script build:test, which leaves out the final slash as people do.
const BASE = '/courses/ringleader/';

export { browserPath };

/** Serves the site on loopback under a sub-path and nowhere else. */
export async function serveSite() {
  expect(inject('site'), 'the site is built only for files named *browser.test.ts').toBeDefined();
  const serveFile = sirv(inject('site'));
  const server = createServer((request, response) => {
    if (!request.url.startsWith(BASE)) return void response.writeHead(404).end();
    request.url = request.url.slice(BASE.length - 1);
    serveFile(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { address: `http://127.0.0.1:${server.address().port}${BASE}`, stop: () => void server.close() };
}

/** Serves the site, and starts Chromium. */
export async function startSite() {
  const { address, stop: stopServing } = await serveSite();
  const browser = await chromium.launch({ executablePath: browserPath });

  /** The test fails if the page logs an error, or asks for anything that is not part of the site. */
  async function open(path, options = {}) {
    const context = await browser.newContext({ viewport: { width: 1366, height: 900 }, ...options });
    const page = await context.newPage();
    const faults = [];
    page.setDefaultTimeout(60_000);
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    await context.route(
      (url) => !url.href.startsWith(address),
      (route) => {
        faults.push(`asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(new URL(path, address).href);
    return { page, faults };
  }

  async function stop() {
    await browser.close();
    stopServing();
  }

  return { open, stop };
}

/** What axe finds that it rates serious or critical. */
export async function seriousFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
}
