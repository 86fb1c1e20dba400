// Written by `npm run ship:problems`.
export const LINES: string = `
["d7a018e5","N:AJ6.AJ8752.97.96 74.KQT6.AKJ.J754 KQ532.3.T85.A832 T98.94.Q6432.KQT","E","None","1C 1S Pass 2C Pass 2S Pass Pass Pass","CK C6 C4 CA S2 S8 SJ S4","HA C9","SA",{"gain":3.4}]
["dfd37790","N:KJT63.K8.AJ.K982 75.A95.KQ954.J73 Q82.7642.763.654 A94.QJT3.T82.AQT","S","NS","Pass 1C 1S 2D Pass 3NT Pass Pass Pass","SJ S5 S8 SA DT DJ DQ D3 D4 D6 D8 DA SK S7","SQ","S2",{"gain":8}]
`;
