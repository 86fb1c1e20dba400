import { useMemo } from 'react';
import { IN_TAB } from './kept-text.ts';

/** State that outlasts a closed dialog, Back and a reload. Each tab has its own. It must be plain data. */
export function useTabState<State>(name: string, start: State): [State, (state: State) => void] {
  const key = `tenace.${name}`;
  const text = IN_TAB.useText(key) ?? JSON.stringify(start);
  return [useMemo(() => JSON.parse(text), [text]), (state) => void IN_TAB.write(key, JSON.stringify(state))];
}
