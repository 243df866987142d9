import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { algorithms } from '@ringleader/catalog';
import { Application, Converter, ReflectionKind, type TypeDocOptions } from 'typedoc';
import type { PluginOptions } from 'typedoc-plugin-markdown';
import { escapeStars, SITE, titleOf, WORKSPACE, writePage } from './pages.js';
import { nameParameters } from './parameter-names.js';

interface Manifest {
  readonly name: string;
  readonly description: string;
  readonly exports: Readonly<Record<string, unknown>>;
  readonly dependencies?: Readonly<Record<string, string>>;
}

interface EntryPoint {
  readonly folder: string;
  readonly packageName: string;
  readonly file: string;
  readonly name: string;
  readonly description: string;
  readonly dependencies: readonly string[];
}

function entryPoints(): EntryPoint[] {
  const manifests = globSync('packages/*/*/package.json', { cwd: WORKSPACE, absolute: true });
  return manifests.sort().flatMap((path) => {
    const { name, description, exports, dependencies = {} } = JSON.parse(readFileSync(path, 'utf8')) as Manifest;
    // A worker's entry point is started, never imported.
    return Object.keys(exports)
      .filter((entry) => !entry.endsWith('worker'))
      .map((entry) => ({
        folder: dirname(path),
        packageName: name,
        file: `${dirname(path)}/src/${entry === '.' ? 'index' : basename(entry)}.ts`,
        name: name + entry.slice(1),
        description,
        dependencies: Object.keys(dependencies),
      }));
  });
}

/**
 * TypeDoc files a name under the first entry point that exports it. A package that passes a name on depends on the one
 * that defines it, so each is put after its dependencies.
 */
function dependenciesFirst(entries: readonly EntryPoint[]): EntryPoint[] {
  const ordered = new Set<EntryPoint>();
  function add(entry: EntryPoint): void {
    if (ordered.has(entry)) return;
    entries.filter(({ packageName }) => entry.dependencies.includes(packageName)).forEach(add);
    ordered.add(entry);
  }
  entries.forEach(add);
  return [...ordered];
}

const pageOf = ({ name }: EntryPoint): string => name.replace('@ringleader/', '').replace('/', '-');

/** An algorithm has a page of its own. Any other package is introduced by its README. */
function introductionOf({ folder, packageName, name, description }: EntryPoint): string {
  const algorithm = algorithms.find((each) => `@ringleader/${each.name}` === name);
  const install = `Import it from \`${name}\`, once you have [installed](/guide/getting-started#install-a-library) the package.`;
  if (algorithm) {
    const page = `[The page on ${titleOf(algorithm)}](/algorithms/${algorithm.name})`;
    return `${escapeStars(description)}. ${page} gives its assumptions, rules and costs, with an example.\n\n${install}`;
  }
  if (name !== packageName) {
    return `This is a further entry point of [\`${packageName}\`](./${basename(folder)}), which introduces it. ${install}`;
  }
  const readme = readFileSync(join(folder, 'README.md'), 'utf8').replace(/^# .*/, '').trim();
  return `${readme.replace(/\]\([./]*apps\/docs\//g, '](/')}\n\n${install}`;
}

/** Keeps headings such as "Functions" and "Parameters" from taking the anchor of an exported name. */
function withoutClashes(page: string): string {
  return page
    .replace(
      /^## ([\w ]+)$/gm,
      (heading, group: string) => `${heading} {#all-${group.toLowerCase().replace(' ', '-')}}`,
    )
    .replace(/^#{4,} (?!.*\}$)(.*)/gm, '**$1**')
    .replace(/\[(`constructor`)\]\(.*?\)/g, '$1');
}

function finishPage(entry: EntryPoint): void {
  const path = `reference/api/${pageOf(entry)}.md`;
  // TypeDoc writes a hyphen in an empty cell.
  const members = withoutClashes(readFileSync(join(SITE, path), 'utf8')).replace(/(?<=\|) - (?=\|)/g, ' ');
  writePage(path, `---\npageClass: api\n---\n\n# ${entry.name}\n\n${introductionOf(entry)}\n\n${members}`);
}

/** One page for each package, from its types and comments. */
export async function writeApiPages(): Promise<void> {
  const entries = entryPoints();
  const options: TypeDocOptions & PluginOptions = {
    plugin: ['typedoc-plugin-markdown'],
    entryPoints: dependenciesFirst(entries).map(({ file }) => file),
    tsconfig: join(SITE, 'tsconfig.api.json'),
    out: join(SITE, 'reference/api'),
    router: 'module',
    entryFileName: 'index',
    readme: 'none',
    groupOrder: ['Functions', 'Classes', 'Variables', '*'],
    logLevel: 'Error',
    skipErrorChecking: true,
    disableSources: true,
    excludeExternals: true,
    hidePageHeader: true,
    hidePageTitle: true,
    // VitePress would number a function and a type of one name in another order than TypeDoc's links do.
    useCustomAnchors: true,
    expandObjects: true,
    expandParameters: true,
    hideBreadcrumbs: true,
    sanitizeComments: true,
    useHTMLEncodedBrackets: true,
    parametersFormat: 'table',
    interfacePropertiesFormat: 'table',
    classPropertiesFormat: 'table',
    typeDeclarationFormat: 'table',
    tableColumnSettings: { hideInherited: true, hideModifiers: true, hideOverrides: true },
  };
  const application = await Application.bootstrapWithPlugins(options);
  application.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    if (!reflection.kindOf(ReflectionKind.Module)) return;
    const file = context.getSymbolFromReflection(reflection)?.declarations?.[0].getSourceFile().fileName;
    const entry = entries.find((each) => each.file === file);
    if (entry) reflection.name = pageOf(entry);
  });
  const project = await application.convert();
  if (!project) throw new Error('TypeDoc could not read the packages');
  nameParameters(project);
  await application.generateOutputs(project);
  entries.forEach(finishPage);
  const rows = entries.map((entry) => `| [${entry.name}](./${pageOf(entry)}) | ${escapeStars(entry.description)} |`);
  const introduction =
    'Generated from the types and comments of each package. [Architecture](/guide/architecture) says how they fit together.';
  writePage(
    'reference/api/index.md',
    `# API reference\n\n${introduction}\n\n| package | holds |\n| --- | --- |\n${rows.join('\n')}\n`,
  );
}
