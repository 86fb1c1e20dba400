import { useEffect, useEffectEvent } from 'react';

/**
 * Hears the page's shortcuts. `onKey` gets `Enter`, `Escape`, `ArrowLeft` and the like, or a character in upper case,
 * and says whether it used the key. Dialogs, fields and a focused button's Enter keep their keys.
 */
export function useKeys(onKey: (key: string) => boolean): void {
  const hear = useEffectEvent((event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (document.querySelector('dialog[open]')) return;
    const keepers = `input, textarea, select${event.key === 'Enter' ? ', button:enabled, a' : ''}`;
    if (event.target instanceof Element && event.target.closest(keepers)) return;
    // A key held down must not run on into the next decision.
    if (event.repeat && !event.key.startsWith('Arrow')) return;
    if (!onKey(event.key.length === 1 ? event.key.toUpperCase() : event.key)) return;
    event.preventDefault();
    // The Enter that follows belongs to the shortcut, not to a button that was clicked earlier.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  useEffect(() => {
    document.addEventListener('keydown', hear);
    return () => document.removeEventListener('keydown', hear);
  }, []);
}
