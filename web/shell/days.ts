// Dailies, streaks and the pentathlon number their days from 1970, in UTC.

export const DAY = 86_400_000; // milliseconds

export const today = (): number => Math.floor(Date.now() / DAY);
