import type { ClaimRefusal } from '@tenace/api';
import type { Refused } from '@tenace/api/client';
import { type Contract, type PlayProgress, sideOf, tricksNeeded } from '@tenace/domain';
import { type ReactNode, useEffect, useState } from 'react';
import type { Command, FieldsOf } from '../api/useGame.ts';
import { refusalWords } from '../api/words.ts';
import { DealDiagram } from '../bridge/HandDiagram.tsx';
import { counted } from '../bridge/words.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useTable } from './context.ts';
import { Tool } from './Tool.tsx';
import { useGivingUp } from './useGivingUp.ts';
import './ClaimTool.css';

function outcomeOf(contract: Contract, declarersTricks: number): string {
  const over = declarersTricks - tricksNeeded(contract);
  if (over < 0) return `The contract would go down ${-over}.`;
  return `The contract would be made${over > 0 ? ` with ${counted(over, 'overtrick')}` : ' exactly'}.`;
}

function Refusal({ refusal: { error, layouts = [] } }: { readonly refusal: ClaimRefusal }): ReactNode {
  const { state } = useTable();
  return (
    <>
      <p role="alert">
        <b>Not accepted.</b> {error}
      </p>
      {layouts.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and the keyboard must reach it
        <div className="claim-layouts" tabIndex={0}>
          {layouts.map((layout, index) => (
            <figure key={JSON.stringify(layout)}>
              <figcaption>
                <b>{index === 0 ? 'A possible layout' : 'Another'}</b> <span className="quiet">(only an example)</span>
              </figcaption>
              <DealDiagram deal={layout} bottom={state.user_position} points={false} name={`layout ${index + 1}`} />
            </figure>
          ))}
        </div>
      )}
    </>
  );
}

interface ClaimDialogProps {
  readonly contract: Contract;
  readonly progress: PlayProgress;
  readonly onClose: () => void;
}

function ClaimDialog({ contract, progress, onClose }: ClaimDialogProps): ReactNode {
  const { scene, send, goOn } = useTable();
  const left = 13 - progress.finished.length;
  const [chosen, setChosen] = useState(left);
  const [asking, setAsking] = useState(false);
  const [failure, setFailure] = useState<Refused | null>(null);
  const { begin, giveUp } = useGivingUp();
  // Only the judge turns a claim down. Any other failure says nothing of the cards.
  const refusal = failure?.code === 'claim-refused' || failure?.code === 'claim-doubtful' ? failure.body : null;
  // A claim is about the cards as they stand now, so the table catches up behind the dialog.
  useEffect(() => {
    if (scene.pause) goOn();
  }, [scene.pause, goOn]);

  async function ask<Name extends Command>(name: Name, fields: FieldsOf<Name>): Promise<void> {
    setAsking(true);
    setFailure(null);
    const done = await send(name, fields, { signal: begin(), explain: setFailure });
    setAsking(false);
    if (done) onClose();
  }

  function close(): void {
    giveUp();
    onClose();
  }

  const tricks = Math.min(chosen, left);
  const ready = scene.deciding && !asking;
  const options = Array.from({ length: left + 1 }, (_, lost) => ({
    value: left - lost,
    label: lost === left ? 'None' : `${left - lost}`,
  }));
  const declarers = progress.won[sideOf(contract.declarer)] + (scene.role === 'defender' ? left - tricks : tricks);
  return (
    <Dialog title="Claim" onClose={close}>
      {refusal ? (
        <Refusal refusal={refusal} />
      ) : (
        <div className="claim-form">
          <Choice
            legend={`Of the ${left === 1 ? 'last trick' : `${left} tricks left`}, your side takes`}
            options={options}
            value={tricks}
            onChange={setChosen}
          />
          <p role="status">{asking ? 'Checking…' : outcomeOf(contract, declarers)}</p>
          {failure && <p role="alert">{refusalWords(failure)}</p>}
        </div>
      )}
      <div className="claim-actions">
        <Button disabled={!ready} onClick={() => ask('finishBoard', {})}>
          Finish it for me
        </Button>
        {refusal ? (
          <>
            <Button onClick={() => setFailure(null)}>Claim fewer</Button>
            <Button kind="primary" onClick={onClose}>
              Play on
            </Button>
          </>
        ) : (
          <Button kind="primary" disabled={!ready} onClick={() => ask('claim', { tricks })}>
            {tricks === 0 ? 'Concede the rest' : `Claim ${counted(tricks, 'trick')}`}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

export function ClaimTool(): ReactNode {
  const { state, scene } = useTable();
  const { contract, progress } = scene;
  const [open, setOpen] = useState(false);
  const isAsked = state.drill === 'lead' || (state.lesson?.problem && state.script?.is_question_open);
  const possible = scene.phase === 'play' && state.phase === 'play' && !state.handed_over && !isAsked;
  if (open && !possible) setOpen(false);
  return (
    <>
      <Tool icon="claim" label="Claim" disabled={!possible} onClick={() => setOpen(true)} />
      {open && contract && progress && (
        <ClaimDialog contract={contract} progress={progress} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
