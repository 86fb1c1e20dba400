import { type ReactNode, useEffect, useState } from 'react';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { SuitText } from '../../bridge/Suit.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { CardForm } from '../card/CardForm.tsx';
import { useDrafts } from '../drafts/drafts.ts';
import { Fault } from '../Fault.tsx';
import { CopyButton } from '../library/CopyButton.tsx';
import { NameButton } from '../NameButton.tsx';
import { AuctionTree } from '../screens/AuctionTree.tsx';
import { Checks } from '../screens/Checks.tsx';
import { ConditionScreen } from '../screens/ConditionScreen.tsx';
import { ConventionCard } from '../screens/ConventionCard.tsx';
import { FileScreen } from '../screens/FileScreen.tsx';
import { RuleList } from '../screens/RuleList.tsx';
import { RuleScreen } from '../screens/RuleScreen.tsx';
import { TryHand } from '../screens/TryHand.tsx';
import { titleOf } from '../words.ts';
import { editorOf, useAddressQuery } from './addresses.ts';
import { EditingContext, useEditing, useOpenPack } from './editing.ts';
import { PlayButton } from './PlayButton.tsx';
import { Trouble } from './Trouble.tsx';

const TABS: readonly { readonly path: string; readonly label: string; readonly game?: string }[] = [
  { path: '/auctions', label: 'Auctions', game: 'bridge' },
  { path: '/conventions', label: 'Conventions', game: 'bridge' },
  { path: '/rules', label: 'Rules' },
  { path: '/hand', label: 'Try a hand' },
  { path: '/checks', label: 'Test it' },
  { path: '/card', label: 'Printed card', game: 'bridge' },
  { path: '/file', label: 'File' },
];

const ALL_SYSTEMS = (
  <Link href="~/systems" className="button button-plain">
    All systems
  </Link>
);

function Head(): ReactNode {
  const { pack, isBuiltIn, isSaving, rename, undo } = useEditing();
  const state = useDrafts(pack.system_id).length > 0 ? 'Some changes are not saved' : 'Saved';
  const [screen] = useLocation();
  const query = useAddressQuery();
  return (
    <header className="systems-row">
      <div className="systems-grow">
        <h1>{pack.name}</h1>
        <p role="status">{isBuiltIn ? 'Built in. To change it, make a copy.' : isSaving ? 'Saving…' : state}</p>
      </div>
      {undo && (
        <Button disabled={isSaving} onClick={undo}>
          <Icon name="undo" /> Undo
        </Button>
      )}
      {isBuiltIn ? (
        <CopyButton id={pack.system_id} name={pack.name} kind="primary" place={`${screen}?${query}`} />
      ) : (
        <NameButton label="Rename" name={pack.name} confirm="Save the name" onName={rename} />
      )}
      <PlayButton>Play it</PlayButton>
      {ALL_SYSTEMS}
    </header>
  );
}

/** Drafts other than the one on the screen. */
function Unsaved(): ReactNode {
  const { pack, outline } = useEditing();
  const [screen] = useLocation();
  const shown = useAddressQuery().get('id') ?? Object.keys(pack.files)[0];
  const drafts = useDrafts(pack.system_id).filter(({ kind, id }) => screen !== `/${kind}` || id !== shown);
  if (drafts.length === 0) return null;
  return (
    <div className="systems-row systems-unsaved paper">
      <b>Not saved yet:</b>
      {drafts.map(({ kind, id }) => (
        <Link key={`${kind} ${id}`} href={editorOf(kind, id)} className="button button-plain">
          <SuitText text={kind === 'rule' ? titleOf(outline, id) : id} />
        </Link>
      ))}
    </div>
  );
}

function Screens(): ReactNode {
  const { pack, outline, isBuiltIn } = useEditing();
  const [screen] = useLocation();
  const query = useAddressQuery();
  const id = query.get('id') ?? '';
  const isBridge = outline.game === 'bridge';
  // A rule is opened from several tabs, and belongs to the one that led to it.
  const [[tab, tabQuery], setTab] = useState(['/rules', '']);
  if (TABS.some(({ path }) => path === screen) && (tab !== screen || tabQuery !== `${query}`))
    setTab([screen, `${query}`]);
  useEffect(() => void scrollTo(0, 0), [screen, id]);
  return (
    <>
      <title>{`${pack.name} · Tenace`}</title>
      <Head />
      <nav className="systems-tabs" aria-label="Parts of the system">
        {TABS.filter(({ game = outline.game }) => game === outline.game).map(({ path, label }) => (
          <Link key={path} href={path} aria-current={path === tab ? 'page' : undefined}>
            {label}
          </Link>
        ))}
      </nav>
      <Trouble />
      <Unsaved />
      <Switch>
        {isBridge && <Route path="/auctions" component={AuctionTree} />}
        {isBridge && <Route path="/card" component={ConventionCard} />}
        {isBridge && (
          <Route path="/conventions">
            <CardForm disabled={isBuiltIn} />
          </Route>
        )}
        <Route path="/rules" component={RuleList} />
        <Route path="/rule">
          <RuleScreen key={id} id={id} back={`${tab}?${tabQuery}`} />
        </Route>
        <Route path="/condition">
          <ConditionScreen key={id} id={id} />
        </Route>
        <Route path="/hand" component={TryHand} />
        <Route path="/checks">
          <Checks key={JSON.stringify(pack.files)} />
        </Route>
        <Route path="/file">
          <FileScreen key={id} id={id} />
        </Route>
        <Redirect to={isBridge ? '/auctions' : '/rules'} replace />
      </Switch>
    </>
  );
}

export function Editor({ id }: { readonly id: string }): ReactNode {
  const { editing, failure } = useOpenPack(id);
  if (editing) {
    return (
      <EditingContext value={editing}>
        <Screens />
      </EditingContext>
    );
  }
  return (
    <section className="systems-panel paper">
      <title>Bidding systems · Tenace</title>
      <h1>{failure ? 'This system cannot be opened' : 'Opening the system…'}</h1>
      <Fault text={failure} />
      <div>{ALL_SYSTEMS}</div>
    </section>
  );
}
