// Written by `npm run ship:problems`.
export const LINES: string = `
["960ec9d1","N:J64.Q72.6.KQ9865 KT95.A95.AJ932.3 AQ.KJT864.Q85.AT 8732.3.KT74.J742","E","EW","1D 1H Pass 2H Pass 4H Pass Pass Pass","D4 D6 DA D5 ST SQ S2 S4 H4 H3 HQ HA S5 SA S3 S6 HK S7 H2 H5 HJ S8 H7 H9 CA C7 C5 C3 HT C2 SJ D2 CT C4","CQ CK","C6",{"gain":11,"chances":[100,0],"counts":[{"of":"losers","seat":"S","bySuit":[0,0,2,0]},{"of":"unseen","suit":"C","cards":1,"top":["CJ"]},{"of":"unseen","suit":"H","cards":0,"top":[]},{"of":"points","seat":"E","span":[11,15]}],"when":[],"source":{"isOurs":true,"kind":"C"},"lines":["plofgqsdchtFVeTbvB","vlgetfbsdchpFVTqoB"]}]
`;
