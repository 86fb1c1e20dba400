// Written by `npm run ship:problems`.
export const LINES: string = `
["42fa32b3","N:J95.93.AKJ74.K98 K763.542.2.QJT64 QT2.AKQT.QT965.5 A84.J876.83.A732","S","EW","1D Pass 3D Pass 5D Pass Pass Pass","H6 H3 H2 HT DQ D3 D4 D2 DT D8 D7 C4 HA H7 H9 H4 HK H8","S5 S9 SJ","C8",{"gain":10}]
["49362755","N:JT976.3.AT862.T8 .J976.Q97543.J54 AKQ3.AQ2.J.97632 8542.KT854.K.AKQ","S","All","1C 1H Pass 3H Pass 4H Pass Pass X Pass Pass Pass","CT C4 C2 CQ S2 S6 H6 S3 HJ","HA","HQ",{"gain":6.8}]
["4f51cb13","N:AJT5.862.7532.J5 K72.AKQ93.AKT4.7 3.4.QJ96.AQT9864 Q9864.JT75.8.K32","N","EW","Pass 1H 3C 3H Pass 4NT Pass 5C Pass 5H Pass Pass Pass","S3 S4 SA S2 SJ S7 H4 S6","CA","DQ",{"gain":12.4}]
`;
