import { lazy, type ReactNode, Suspense, useLayoutEffect } from 'react';
import { Route, Router, Switch } from 'wouter';
import { HOST } from '#host';
import HomePage from './home/HomePage.tsx';
import { useSettings } from './settings/settings.ts';
import TablePage from './table/TablePage.tsx';
import { ErrorBoundary } from './ui/ErrorBoundary.tsx';
import { Notice } from './ui/Notice.tsx';

// The home page and the table come with the first download, so that a first board waits for no other.
const HistoryPage = lazy(() => import('./history/HistoryPage.tsx'));
const OtherTablePage = lazy(() => import('./scores/OtherTablePage.tsx'));
const DealsPage = lazy(() => import('./deals/DealsPage.tsx'));
const DealPage = lazy(() => import('./dealing/DealPage.tsx'));
const ReviewPage = lazy(() => import('./review/ReviewPage.tsx'));
const MistakesPage = lazy(() => import('./review/MistakesPage.tsx'));
const SystemsPage = lazy(() => import('./systems/SystemsPage.tsx'));
const KeepGamesPage = lazy(() => import('./keeping/KeepGamesPage.tsx'));
const TeachPage = lazy(() => import('./teach/TeachPage.tsx'));
const DailyPage = lazy(() => import('./daily/DailyPage.tsx'));
const CardPage = lazy(() => import('./systems/card/CardPage.tsx'));
const LessonsPage = lazy(() => import('./lessons/LessonsPage.tsx'));
const LessonPage = lazy(() => import('./lessons/LessonPage.tsx'));
const SummaryPage = lazy(() => import('./lessons/SummaryPage.tsx'));
const PracticePage = lazy(() => import('./training/PracticePage.tsx'));
const TodayPage = lazy(() => import('./training/TodayPage.tsx'));
const ProgressPage = lazy(() => import('./training/ProgressPage.tsx'));
const JoinPage = lazy(() => import('./classes/JoinPage.tsx'));
const TeacherPage = lazy(() => import('./classes/TeacherPage.tsx'));
const SentPage = lazy(() => import('./classes/sent/SentPage.tsx'));
const ResultsPage = lazy(() => import('./classes/sent/ResultsPage.tsx'));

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
            <Route path="/games/:id/summary">{({ id }) => <SummaryPage gameId={id} />}</Route>
            <Route path="/lessons" component={LessonsPage} />
            <Route path="/lesson/:name">{({ name }) => <LessonPage key={name} name={name} />}</Route>
            {HOST.kind === 'server' && <Route path="/class/:id">{({ id }) => <JoinPage key={id} id={id} />}</Route>}
            {HOST.kind === 'server' && <Route path="/class/:id/grid/:pupil?/:board?" component={TeacherPage} />}
            {HOST.kind === 'browser' && (
              <Route path="/sent/:packed">{({ packed }) => <SentPage packed={packed} />}</Route>
            )}
            {HOST.kind === 'browser' && <Route path="/results/:id/:pupil?/:board?" component={ResultsPage} />}
            <Route path="/practice" component={PracticePage} />
            <Route path="/practice/today" component={TodayPage} />
            <Route path="/progress" component={ProgressPage} />
            <Route path="/mistakes" component={MistakesPage} />
            <Route path="/card/:whose?">
              {({ whose }) => <CardPage party={whose === 'opponents' ? 'theirs' : 'ours'} />}
            </Route>
            <Route path="/systems" nest component={SystemsPage} />
            <Route path="/teach" nest component={TeachPage} />
            <Route path="/player" component={KeepGamesPage} />
            {HOST.kind === 'server' && <Route path="/today/:day?">{({ day }) => <DailyPage day={day} />}</Route>}
            <Route path="/history" component={HistoryPage} />
            <Route path="/deals/:place?">{({ place }) => <DealsPage place={place} />}</Route>
            <Route path="/deal/:view?">{({ view }) => <DealPage showsBoards={view === 'boards'} />}</Route>
            <Route>
              <Notice title="There is no such page" />
            </Route>
          </Switch>
        </Suspense>
      </ErrorBoundary>
    </Router>
  );
}
