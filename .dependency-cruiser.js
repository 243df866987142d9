// The rules on what a source may import. Those on what it may say are in scripts/imports/lint-rules.js.
import { LAYERS, MAY_NAME_ALGORITHMS, NODE_ONLY, requireLayers, STANDS_ALONE } from './scripts/imports/layout.js';
import { readPackages } from './scripts/packages.js';

requireLayers('.');
const packages = readPackages('.');
const within = (names) => names.map((name) => `^packages/${name}/`);
const nodeOnly = NODE_ONLY.map((start) => `^${start}`);
const OWN_PACKAGE = '^(.+?)/src/';
// They describe the other packages, so they may read them.
const GENERATORS = '^apps/docs/src/generate/';
// The playground offers them as text.
const EXAMPLES = '^examples/';

const oneWay = LAYERS.map((name, row) => ({
  name: 'one-way',
  comment: `The layers import only from those before them: ${LAYERS.join(', ')}.`,
  from: { path: within([name]) },
  to: { path: ['^apps/', ...within(LAYERS.slice(row + 1))] },
}));

const standsAlone = Object.entries(STANDS_ALONE).map(([name, allowed]) => ({
  name: 'stands-alone',
  comment: `${name} may import ${allowed.length > 0 ? `only ${allowed.join(', ')}` : 'nothing'}.`,
  from: { path: `^(packages/${name}(?:/[^/]+|))/src/` },
  to: { pathNot: ['^$1/', ...within(allowed)] },
}));

const placeOf = (name) => {
  const ours = packages.find((each) => each.manifest.name === name);
  return ours ? `^${ours.folder}/` : `node_modules/${name}/`;
};

// An app is bundled, so its users need not install what it imports.
const declaredIn = (folder, { dependencies, peerDependencies, devDependencies }) =>
  Object.keys({ ...dependencies, ...peerDependencies, ...(folder.startsWith('apps/') && devDependencies) });

const declared = packages.map(({ folder, manifest }) => ({
  name: 'undeclared',
  comment: `Add it to the dependencies in ${folder}/package.json.`,
  from: { path: `^${folder}/src/` },
  // Other rules cover imports of an app.
  to: {
    pathNot: [
      `^${folder}/`,
      '^apps/',
      ...(folder === 'apps/docs' ? [EXAMPLES] : []),
      ...declaredIn(folder, manifest).map(placeOf),
    ],
    dependencyTypesNot: ['core'],
  },
}));

const rules = [
  ...oneWay,
  ...standsAlone,
  ...declared,
  {
    name: 'circle',
    comment: 'Move what both files need into a third.',
    from: {},
    to: { circular: true },
  },
  {
    name: 'reaches-out',
    comment: 'Import another package by its name, not by a path.',
    from: { path: OWN_PACKAGE, pathNot: [GENERATORS, '^apps/docs/src/playground/examples.ts$'] },
    to: { pathNot: '^$1/', dependencyTypes: ['local'], dependencyTypesNot: ['aliased'] },
  },
  {
    name: 'names-algorithm',
    comment: "An engine takes algorithms as arguments. Only node uses the catalog, to look up a user's choice.",
    from: { path: '^packages/', pathNot: within([...MAY_NAME_ALGORITHMS, 'runtime/node']) },
    to: { path: within(MAY_NAME_ALGORITHMS) },
  },
  {
    name: 'names-algorithm',
    comment: 'Look it up in the catalog.',
    from: { path: within(['runtime/node']) },
    to: { path: within(['algorithms', 'mechanisms']) },
  },
  ...[{ dependencyTypes: ['core'] }, { path: nodeOnly }].map((to) => ({
    name: 'needs-node',
    comment: 'This source must run in a browser.',
    from: { pathNot: nodeOnly },
    to,
  })),
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
