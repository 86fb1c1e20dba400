/** A browser sends no fragment to a server, so no proxy's log or Referer holds the token. */
export const linkTo = (site: string | URL, token: string): string => new URL(`/player#${token}`, site).href;
