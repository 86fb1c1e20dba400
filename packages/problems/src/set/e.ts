// Written by `npm run ship:problems`.
export const LINES: string = `
["e3728d1c","N:J74.K7.9764.K964 9.J96.AT832.A853 AQT52.A854.K5.T7 K863.QT32.QJ.QJ2","W","All","Pass Pass Pass 1S Pass 2S Pass Pass Pass","CQ CK CA C7 C3 CT CJ C4 C2 C9 C5 H4 SJ S9 S2 SK DQ D4 DA D5 C8 ST DJ C6 SA S3 S4 D2","H5 H8","SQ",{"gain":3.1}]
["e85fd51a","N:K2.AJT4.KQJT63.5 AQT9.K632.95.K73 864.95.872.AQ942 J753.Q87.A4.JT86","E","All","1C Pass 1S 2D 2S Pass Pass X Pass 3D 3S Pass Pass Pass","DK D5 D2 DA SJ SK SA S4 SQ S6 S3 S2 ST S8 S5 H4 H2 H9 HQ HA DQ D9 D7 D4 HJ HK H5 H7 C3","CQ","C2",{"gain":1.2}]
`;
