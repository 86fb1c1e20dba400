/** What each workspace may import. docs/architecture.md explains the layers. */
const IMPORTS = {
  'packages/rules': [],
  'packages/domain': [],
  'packages/poker': ['domain', 'rules'],
  'packages/solver': ['domain'],
  'packages/formats': ['domain'],
  'packages/bidding': ['domain', 'rules'],
  'packages/robots': ['bidding', 'solver', 'domain', 'rules'],
  'packages/coach': ['robots', 'bidding', 'solver', 'domain', 'rules'],
  'packages/workshop': ['bidding', 'poker', 'solver', 'domain', 'rules'],
  'packages/table': ['domain'],
  'packages/api': ['domain'],
  'packages/http': ['runtime', 'api', 'domain', 'rules'],
};

module.exports = {
  forbidden: [
    { name: 'no-circles', severity: 'error', from: {}, to: { circular: true } },
    ...Object.entries(IMPORTS).map(([workspace, allowed]) => ({
      name: `layer-${workspace.split('/')[1]}`,
      severity: 'error',
      from: { path: `^${workspace}/src` },
      to: { path: '^packages/', pathNot: [`^${workspace}/`, ...allowed.map((name) => `^packages/${name}/`)] },
    })),
    { name: 'packages-never-import-apps', severity: 'error', from: { path: '^packages/' }, to: { path: '^apps/' } },
    {
      name: 'only-the-cli-imports-apps',
      severity: 'error',
      from: { path: '^apps/(?!cli/)([^/]+)/' },
      to: { path: '^apps/', pathNot: '^apps/$1/' },
    },
    {
      name: 'runs-anywhere',
      comment: 'The page and everything below runtime must run in a browser.',
      severity: 'error',
      from: { path: '^(apps/web|packages/(?!runtime/|http/)[^/]+)/src' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'page-has-no-runtime',
      severity: 'error',
      from: { path: '^apps/web/src' },
      to: { path: '^packages/(runtime|http)/' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/(dist|generated|test|assembly)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
