// Written by `npm run ship:problems`.
export const LINES: string = `
["ce8824a8","N:42.A.AK742.KQ754 J653.K543.96.A32 AKQ8.9862.J53.T6 T97.QJT7.QT8.J98","E","All","Pass Pass Pass 1D Pass 1H Pass 2C Pass 2NT Pass 3NT Pass Pass Pass","ST S2 S6 SQ D3 D8 DK D9 CK CA C6 C8 S3 SK S7 S4","SA","D5",{"gain":8.9}]
`;
