export const reviewPath = (gameId: string, board: number): string => `/games/${gameId}/boards/${board}/review`;
