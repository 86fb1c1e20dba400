// Written by `npm run ship:problems`.
export const LINES: string = `
["0839ccaa","N:KQ53.Q76.KJ953.8 AJ82.J3.AQ8.QJT7 4.K98542.2.K9643 T976.AT.T764.A52","W","EW","Pass 1D 1NT 2H Pass Pass Pass","ST S3 S8 S4 S9 S5 S2 H2 H4 HT HQ H3 H6 HJ HK HA D4 D3 DQ D2 CQ","C3 C4","CK",{"gain":2.1,"chances":[83,29],"counts":[{"of":"losers","seat":"S","bySuit":[0,0,0,4]},{"of":"unseen","suit":"C","cards":6,"top":["CA","CJ","CT"]},{"of":"unseen","suit":"H","cards":0,"top":[]},{"of":"points","seat":"E","span":[15,18]}],"when":[{"seat":"E","suit":"C","least":4}],"source":{"isOurs":false,"kind":"C"},"lines":["yztAWICxwUuBDvHbaTisnjredgofqSh","ontzUuyBAWIxwjrqvifaThdsHCgSebD"]}]
`;
