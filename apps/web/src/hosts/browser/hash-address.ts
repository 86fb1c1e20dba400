import type { BaseLocationHook } from 'wouter';
import { navigate, useLocationProperty } from 'wouter/use-browser-location';

// A file server knows one page, so the screen is named after the #. Unlike wouter's own hook, this keeps the query
// there too, and so no screen inherits the query of the one before.

const partsOfHash = (): string[] => /^#?\/?([^?]*)(.*)$/s.exec(location.hash)?.slice(1) ?? [];

const go: typeof navigate = (to, options) => navigate(`#${to}`, options);

export const useHashAddress: BaseLocationHook = () => [useLocationProperty(() => `/${partsOfHash()[0]}`), go];

useHashAddress.searchHook = () => useLocationProperty(() => partsOfHash()[1] ?? '');
useHashAddress.hrefs = (href) => `#${href}`;
