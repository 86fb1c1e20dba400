// Written by `npm run ship:problems`.
export const LINES: string = `
["77978003","N:JT5.32.JT6.JT842 8762.AJ7.KQ82.K5 KQ93.QT6.A93.763 A4.K9854.754.AQ9","E","None","1D Pass 1H Pass 1S Pass 2C Pass 2H Pass 3NT Pass Pass Pass","CJ C5 C3 CQ H4 H3 HJ HQ","S3","C7",{"gain":5.5,"chances":[70,13],"counts":[{"of":"points","seat":"W","span":[13,19]},{"of":"length","seat":"W","suit":"H","least":4},{"of":"unseen","suit":"S","cards":5,"top":["SA","SJ","ST"]}],"when":[{"seat":"N","card":"SJ"}],"source":{"isOurs":true,"kind":"S"},"lines":["LAJMWZNVbakiBKEICjDHFhzGusroUROxStmlTegvndcf","usroNVWZbakivnzMAJILjeclUROESDmfTxHFKtGCBhdg"]}]
`;
