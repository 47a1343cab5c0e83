// The types of the club server's responses. api/openapi.json describes each field.

export interface Person {
  member: number;
  nickname: string;
  founder: boolean;
}

export interface SignedIn extends Person {
  club: string;
  name: string;
  key: string;
}

export interface Club {
  name: string;
  me: Person;
  members: Person[];
  invite: string | null;
  has_recovery: boolean;
  bytes: number;
  most_bytes: number;
  most_members: number;
}

export interface ModeName {
  game: string;
  mode: string;
  game_title: string;
  title: string;
  daily: boolean;
}

export interface Modes {
  today: number;
  modes: ModeName[];
}

export interface Place {
  place: number;
  member: number;
  nickname: string;
  bot: string | null;
  figure: number;
}

export interface Score {
  result: number;
  figure: number;
  label: string;
  victory: boolean;
  ticks: number;
  day: number | null;
  created: number;
  earlier_version: boolean;
}

export type BoardRow = Place & Score;

export interface ModeBoard extends ModeName {
  earlier_day: number | null;
  rows: BoardRow[];
}

export interface BoardSummary extends ModeName {
  players: number;
  leader: BoardRow | null;
  mine: BoardRow | null;
}

export interface DayBoard {
  earlier_day: number | null;
  events: ModeName[];
  rows: (Place & { events: Record<string, Score> })[];
}

export interface WeekBoard {
  monday: number;
  rows: (Place & { days: (number | null)[]; earlier_version: boolean })[];
}

export interface Standing {
  place: number;
  of: number;
  passed: string[];
}

export interface AcceptedResult extends Score {
  game: string;
  mode: string;
  best: boolean;
  standing: Standing;
  total: Standing | null;
}

export interface ShelfGame {
  game: number;
  name: string;
  member: number;
  nickname: string;
  created: number;
}

export interface ShortLink {
  link: string;
  page: string;
  nickname: string;
  created: number;
}
