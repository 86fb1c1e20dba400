/** Called every so often in a search, while the table is consistent. The host stops the search by throwing. */
export declare function checkIn(): void;

// The trainer's, called from probe.ts in this order.

export declare function wantsProbe(tricksLeft: i32): bool;
export declare function noteLead(suit: i32, rank: i32, neighbours: i32, history: i32, works: bool, nodes: u32): void;
export declare function noteSuit(top: i32, next: i32, ours: i32, theirs: i32): void;
export declare function notePosition(need: i32, spare: i32): void;
