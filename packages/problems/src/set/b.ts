// Written by `npm run ship:problems`.
export const LINES: string = `
["bbc3f439","N:JT63.82.K6.KQT82 K74.A7.AJ97.AJ73 Q82.KJ96.832.654 A95.QT543.QT54.9","W","All","Pass Pass 1NT Pass 2D Pass 2H Pass 2NT Pass 3NT Pass Pass Pass","S2 S5 ST SK DA D2 D4 D6 DJ D3 D5 DK S3 S4 SQ SA H3 H8 HA H9 H7","HK","H6",{"gain":10.2}]
["bbc744f6","N:A632.AQJ3.852.K6 T984.T2.A4.AT982 7.K987.KQJT63.43 KQJ5.654.97.QJ75","S","EW","Pass Pass 1D Pass 1H Pass 2H Pass 3H Pass 4H Pass Pass Pass","SK SA S4 S7 HA H2 H7 H4 HQ HT H8 H5 HJ C9 H9 H6","D2 D5 D8","S2",{"gain":10.9}]
`;
