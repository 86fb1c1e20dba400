// Written by `npm run ship:problems`.
export const LINES: string = `
["2c691655","N:863.AKQ72.T.AJ73 A54.8.AQ873.T862 KQ92.T4.96542.Q5 JT7.J9653.KJ.K94","S","NS","Pass Pass 1H X 1S Pass 2C Pass 2H Pass 2S Pass Pass Pass","H5 H2 H8 HT CQ CK CA C8 S3 S4 SQ S7","H4","S2",{"gain":6.9}]
["2f39a81a","N:863.AT98.JT5.642 JT52.76.K74.QT97 KQ94.53.Q9862.A3 A7.KQJ42.A3.KJ85","N","NS","Pass Pass 1D X Pass 1S Pass 2H Pass 2NT Pass 3NT Pass Pass Pass","D6 D3 DT DK CQ CA C5 C2","D2 D8 D9","S4",{"gain":8.7}]
`;
