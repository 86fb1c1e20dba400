import type { ReactNode } from 'react';
import { Link, Route, Switch } from 'wouter';
import { HOST } from '#host';
import { SentToYou } from '../classes/sent/SentToYou.tsx';
import { YourClasses } from '../classes/YourClasses.tsx';
import { HomeLink } from '../ui/HomeLink.tsx';
import { Editor } from './editor/Editor.tsx';
import { YourLessons } from './YourLessons.tsx';
import './TeachPage.css';

function TeachersHome(): ReactNode {
  return (
    <>
      <title>For teachers · Tenace</title>
      <header className="teach-row">
        <h1 className="teach-grow">For teachers</h1>
        <HomeLink />
      </header>
      <YourLessons />
      {HOST.kind === 'server' ? <YourClasses /> : <SentToYou />}
      <section className="teach-panel paper">
        <h2>Boards for the classroom</h2>
        <div className="teach-row">
          <p className="teach-grow">
            Deal hands that fit your topic, print their records, or save them for a dealing machine.
          </p>
          <Link href="~/deal" className="button button-plain">
            Deal to order
          </Link>
        </div>
      </section>
    </>
  );
}

export default function TeachPage(): ReactNode {
  return (
    <main className="teach">
      <Switch>
        <Route path="/:id" nest>
          {({ id }) => <Editor key={id} id={id} />}
        </Route>
        <Route component={TeachersHome} />
      </Switch>
    </main>
  );
}
