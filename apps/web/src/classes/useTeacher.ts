import type { Teacher } from '@tenace/api';
import { useEffect } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { IN_TAB } from '../storage/kept-text.ts';

/** The key in the teacher's link moves from the address bar, which a whole room may be looking at, to this tab's storage. */
export function useTeacher(class_id: string): Teacher {
  const name = `tenace.class ${class_id}`;
  const given = useLocationProperty(() => /^#([\w-]{1,100})/.exec(location.hash)?.[1] ?? '');
  const kept = IN_TAB.useText(name);
  useEffect(() => {
    if (!given) return;
    IN_TAB.write(name, given);
    history.replaceState(history.state, '', location.pathname);
  }, [name, given]);
  return { class_id, key: given || kept };
}
