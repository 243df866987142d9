import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { imageSize } from 'image-size';
import type { MarkdownEnv, MarkdownRenderer } from 'vitepress';

const PUBLIC = fileURLToPath(new URL('../public', import.meta.url));

export function pictures(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push('pictures', ({ tokens, env }) => {
    for (const picture of tokens.flatMap(({ children }) => children ?? []).filter(({ type }) => type === 'image')) {
      const source = decodeURI(picture.attrGet('src') ?? '');
      const folder = source.startsWith('/') ? PUBLIC : dirname((env as MarkdownEnv).path);
      // Its room is kept before it loads, or it would push down the heading that a link has just led to.
      const { width, height } = imageSize(readFileSync(join(folder, source)));
      picture.attrSet('width', String(width));
      picture.attrSet('height', String(height));
      // A wide picture scrolls on a small screen, and the keyboard must be able to reach it.
      picture.attrSet('tabindex', '0');
    }
  });
}
