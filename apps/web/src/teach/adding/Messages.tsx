import type { ReactNode } from 'react';
import { SuitText } from '../../bridge/Suit.tsx';
import './Messages.css';

/** What was left out of a file, or filled in. */
export function Messages({ messages }: { readonly messages: readonly string[] }): ReactNode {
  if (messages.length === 0) return null;
  return (
    <ul className="teach-messages" aria-label="About the file">
      {messages.map((message, index) => (
        <li key={index}>
          <SuitText text={message} />
        </li>
      ))}
    </ul>
  );
}
