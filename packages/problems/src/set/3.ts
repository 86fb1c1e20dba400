// Written by `npm run ship:problems`.
export const LINES: string = `
["3f485aa2","N:A5.KQJ3.85.T9542 QJ732.652.Q2.KQJ K984.AT.AT963.A6 T6.9874.KJ74.873","N","NS","Pass Pass 1D Pass 1H 1S Pass Pass 2C Pass 2NT Pass 3NT Pass Pass Pass","ST SA S7 S4 D5 D2 DA D7 CA C3 C2 CJ D3 D4 D8 DQ S2","S8 S9","SK",{"gain":8.7,"chances":[95,25],"counts":[{"of":"top-tricks","bySuit":[1,4,0,0]},{"of":"unseen","suit":"S","cards":4,"top":["SQ","SJ"]},{"of":"points","seat":"E","span":[7,11]},{"of":"length","seat":"E","suit":"S","least":5}],"when":[],"source":{"isOurs":true,"kind":"S"},"detail":{"card":"SQ","seat":"E"},"lines":["GIJNXYZRUQWOVvTPLFSrpiuCBtxedwDbsof","BIJNXYZRUQWOVvTPLGSrpFuCitxDfdwoebs"]}]
`;
