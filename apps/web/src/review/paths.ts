export const reviewPath = (gameId: string, board: number): string => `/games/${gameId}/boards/${board}/review`;

/** For a board that has been played again, or is being. */
export const firstReviewPath = (gameId: string, board: number): string => `${reviewPath(gameId, board)}?attempt=first`;
