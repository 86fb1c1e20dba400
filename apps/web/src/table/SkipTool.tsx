import { type ReactNode, useState } from 'react';
import { useTable } from './context.ts';
import { Tool } from './Tool.tsx';
import { useGivingUp } from './useGivingUp.ts';

/** Takes the place of Claim while the robots finish the board. */
export function SkipTool(): ReactNode {
  const { send } = useTable();
  const [isSent, setSent] = useState(false);
  const { begin } = useGivingUp();

  async function skip(): Promise<void> {
    setSent(true);
    // Whatever the refusal, the robots reach the result by themselves.
    setSent((await send('hurryBoard', {}, { signal: begin(), explain: () => undefined })) !== null);
  }

  return <Tool icon="next" label="Skip" disabled={isSent} onClick={skip} />;
}
