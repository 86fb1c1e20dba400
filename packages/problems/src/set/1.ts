// Written by `npm run ship:problems`.
export const LINES: string = `
["1bcf81ba","N:63.2.A98642.KJ72 T9.9763.53.QT985 KQ85.KQT54.K.643 AJ742.AJ8.QJT7.A","N","All","Pass Pass 1H 1S Pass Pass Pass","H2 H3 HQ HA SA S3 S9 S5 S2 S6 ST SQ HK H8 D9 H6","C6 C3 C4","H4",{"gain":1.2,"chances":[89,65],"counts":[{"of":"points","seat":"W","span":[8,16]},{"of":"length","seat":"W","suit":"S","least":5},{"of":"unseen","suit":"C","cards":5,"top":["CA","CK","CJ"]}],"when":[{"seat":"N","card":"CK"},{"seat":"W","card":"DQ"}],"lines":["vnzwKmlGXQkUcijbxHutdaSyosWDegrBRhqp","XQmUhklbRKzSeajyiwGdWHgtnusxcqrBvDop"]}]
`;
