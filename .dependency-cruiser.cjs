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
  'packages/match': ['bidding', 'solver', 'domain', 'rules'],
  'packages/authoring': ['match', 'bidding', 'poker', 'solver', 'domain', 'rules'],
  'packages/table': ['domain'],
  'packages/api': ['domain'],
  'packages/tasks': ['api', 'authoring', 'coach', 'robots', 'bidding', 'solver', 'domain', 'rules'],
  'packages/node': ['tasks', 'api', 'table', 'bidding', 'poker', 'domain', 'rules'],
  'packages/http': ['node', 'api', 'domain', 'rules'],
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
      comment: 'The page and everything below node must run in a browser.',
      severity: 'error',
      from: { path: '^(apps/web|packages/(?!node/|http/)[^/]+)/src' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'page-has-no-node',
      severity: 'error',
      from: { path: '^apps/web/src' },
      to: { path: '^packages/(node|http)/' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/(dist|generated|test|assembly)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
