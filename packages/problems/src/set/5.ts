// Written by `npm run ship:problems`.
export const LINES: string = `
["58221128","N:QT5.864.AJT64.95 AK.QJ5.K732.JT64 87.AT93.Q.AQ8732 J96432.K72.985.K","E","None","1D 2C X Pass 2NT Pass 3S Pass Pass Pass","C9 C4 CA CK","DQ HA","CQ",{"gain":3.9}]
`;
