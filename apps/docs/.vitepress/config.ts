import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitepress';
import { sourceAliases } from '../../../scripts/source-aliases.js';
import { copyCommands } from './copy-commands.js';
import { requireLiveAnchors } from './dead-anchors.js';
import { headingAnchors } from './heading-anchors.js';
import { pictures } from './pictures.js';
import { search } from './search.js';
import { sidebar } from './sidebar.js';

const logo = readFileSync(new URL('../public/logo.svg', import.meta.url), 'utf8');

export default defineConfig({
  title: 'ringleader',
  description: 'A workbench for leader election on rings whose processes may share labels',
  lang: 'en-GB',
  srcExclude: ['README.md'],
  // Written out, since a path would have to know the base.
  head: [['link', { rel: 'icon', href: `data:image/svg+xml,${encodeURIComponent(logo)}` }]],
  markdown: {
    theme: { light: 'github-light-high-contrast', dark: 'github-dark-default' },
    // Or the braces of R_{n,k} would be read as attributes, and vanish.
    attrs: { disable: true },
    config: (markdown) => markdown.use(headingAnchors).use(pictures),
    codeTransformers: [copyCommands],
  },
  transformPageData({ relativePath, frontmatter }) {
    if (relativePath === 'guide/results.md') Object.assign(frontmatter, { aside: false, pageClass: 'wide-tables' });
  },
  buildEnd: ({ outDir, site }) => requireLiveAnchors(outDir, site.base),
  themeConfig: {
    logo: { src: '/logo.svg', alt: '' },
    nav: [
      { text: 'Tour', link: '/guide/tour' },
      { text: 'Playground', link: '/playground' },
      { text: 'Manual', link: '/guide/getting-started', activeMatch: '^/guide/(?!tour)' },
      { text: 'Algorithms', link: '/algorithms/', activeMatch: '^/algorithms/' },
      { text: 'API', link: '/reference/api/', activeMatch: '^/reference/api/' },
    ],
    sidebar,
    outline: [2, 3],
    search: { provider: 'local', options: search },
  },
  vite: {
    resolve: { alias: sourceAliases },
    esbuild: { jsx: 'automatic', jsxImportSource: 'vue' },
    worker: { format: 'es' },
    build: { target: 'es2022', chunkSizeWarningLimit: 2000 },
    // Found at the start, or the development server would reload the page on meeting them.
    optimizeDeps: { include: ['vue/jsx-dev-runtime'], entries: ['src/components/*.tsx', 'src/engine/*.ts'] },
  },
});
