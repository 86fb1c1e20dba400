import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { Editor } from './editor/Editor.tsx';
import { SystemList } from './library/SystemList.tsx';
import './fields.css';
import './SystemsPage.css';

export default function SystemsPage(): ReactNode {
  return (
    <main className="systems">
      <Switch>
        <Route path="/:id" nest>
          {({ id }) => <Editor key={id} id={id} />}
        </Route>
        <Route component={SystemList} />
      </Switch>
    </main>
  );
}
