/** Called every so often in a search, while the table is consistent. The host stops the search by throwing. */
export declare function checkIn(): void;
