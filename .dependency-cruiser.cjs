/** What each workspace may import. docs/architecture.md explains the layers. */
const IMPORTS = {
  'packages/rules': [],
  'packages/domain': [],
  'packages/poker': ['domain', 'rules'],
  'packages/solver': ['domain'],
  'packages/lessons': ['domain'],
  'packages/formats': ['lessons', 'domain'],
  'packages/bidding': ['domain', 'rules'],
  'packages/robots': ['bidding', 'solver', 'domain', 'rules'],
  'packages/coach': ['robots', 'bidding', 'solver', 'lessons', 'domain', 'rules'],
  'packages/match': ['bidding', 'solver', 'domain', 'rules'],
  'packages/authoring': ['match', 'bidding', 'poker', 'solver', 'lessons', 'domain', 'rules'],
  'packages/table': ['lessons', 'domain'],
  'packages/api': ['table', 'lessons', 'domain'],
  'packages/tasks': ['api', 'authoring', 'coach', 'robots', 'bidding', 'solver', 'lessons', 'domain', 'rules'],
  'packages/node': ['tasks', 'api', 'table', 'bidding', 'poker', 'domain', 'rules'],
  'packages/app': ['tasks', 'api', 'table', 'coach', 'formats', 'bidding', 'solver', 'lessons', 'domain', 'rules'],
  'packages/store-idb': ['app', 'api', 'table', 'lessons', 'domain'],
  'packages/store-sql': ['app', 'node', 'api', 'table', 'lessons', 'domain'],
  'apps/server': ['store-sql', 'http', 'node', 'app', 'tasks', 'api', 'table', 'domain'],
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
      from: { path: '^(apps/web|packages/(?!node/|http/|store-sql/)[^/]+)/src' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'app-has-no-host',
      comment: 'The application knows nothing of HTTP or SQL.',
      severity: 'error',
      from: { path: '^packages/app/src' },
      to: { path: 'node_modules/', pathNot: 'node_modules/(zod|lru-cache|uuid|@noble/hashes)/' },
    },
    {
      name: 'app-thinks-on-threads',
      comment:
        'It asks a TaskRunner, so the robots, the coach and the solver stay off its thread and out of its download.',
      severity: 'error',
      from: { path: '^packages/app/src' },
      to: { path: '^packages/(tasks|coach|solver)/', pathNot: '/par\\.ts$', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'client-has-no-schemas',
      comment: 'The page reads the table of operations without loading zod.',
      severity: 'error',
      from: { path: '^packages/api/src/(client|operations|refused)\\.ts' },
      to: { pathNot: '^packages/api/src/(operations|refused)\\.ts', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'page-has-no-node',
      severity: 'error',
      from: { path: '^apps/web/src' },
      to: { path: '^packages/(node|http|store-sql)/' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/(dist|generated|test|assembly)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
