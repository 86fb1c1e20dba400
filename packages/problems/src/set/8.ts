// Written by `npm run ship:problems`.
export const LINES: string = `
`;
