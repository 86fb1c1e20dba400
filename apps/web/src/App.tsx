import { lazy, type ReactNode, Suspense, useLayoutEffect } from 'react';
import { Route, Router, Switch } from 'wouter';
import { HOST } from '#host';
import { useSettings } from './settings/settings.ts';
import { ErrorBoundary } from './ui/ErrorBoundary.tsx';
import { Notice } from './ui/Notice.tsx';

const HistoryPage = lazy(() => import('./history/HistoryPage.tsx'));
const OtherTablePage = lazy(() => import('./scores/OtherTablePage.tsx'));
const HomePage = lazy(() => import('./home/HomePage.tsx'));
const DealsPage = lazy(() => import('./deals/DealsPage.tsx'));
const ReviewPage = lazy(() => import('./review/ReviewPage.tsx'));
const MistakesPage = lazy(() => import('./review/MistakesPage.tsx'));
const SystemsPage = lazy(() => import('./systems/SystemsPage.tsx'));
const PlayerPage = lazy(() => import('./player/PlayerPage.tsx'));
const TablePage = lazy(() => import('./table/TablePage.tsx'));

export function App(): ReactNode {
  const { colours } = useSettings();
  const [address] = HOST.useAddress();
  useLayoutEffect(() => {
    document.documentElement.dataset.colours = String(colours);
  }, [colours]);
  return (
    <Router hook={HOST.useAddress}>
      <ErrorBoundary address={address}>
        <Suspense>
          <Switch>
            <Route path="/" component={HomePage} />
            <Route path="/games/:id">{({ id }) => <TablePage key={id} gameId={id} />}</Route>
            <Route path="/games/:id/boards/:board/tables/:table" component={OtherTablePage} />
            <Route path="/games/:id/boards/:board/review" component={ReviewPage} />
            <Route path="/mistakes" component={MistakesPage} />
            <Route path="/systems" nest component={SystemsPage} />
            <Route path="/player" component={PlayerPage} />
            <Route path="/history" component={HistoryPage} />
            <Route path="/deals/:place?">{({ place }) => <DealsPage place={place} />}</Route>
            <Route>
              <Notice title="There is no such page" />
            </Route>
          </Switch>
        </Suspense>
      </ErrorBoundary>
    </Router>
  );
}
