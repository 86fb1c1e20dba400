export const dailyPath = (day?: string): string => (day ? `/today/${day}` : '/today');
