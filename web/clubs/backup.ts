// The clubs' keys, as a part of a backup. Whoever has the file can then act as the member.
import { mustStore, type Part, Refusal } from "../backup/part";
import { phrase } from "../shell/notices";
import {
  allMemberships,
  changeMemberships,
  type Membership,
  memberships,
  parseMemberships,
  sameClub,
  VERSION,
} from "./memberships";

export const clubKeys: Part = {
  name: "clubs",
  get tick() {
    return memberships().length ? "club-keys" : "";
  },
  collect() {
    const clubs = memberships();
    return clubs.length ? JSON.stringify({ version: VERSION, clubs }) : undefined;
  },
  prepare(text) {
    const [found, fault] = parseMemberships(String(text));
    if (fault) throw new Refusal(fault);
    const here = allMemberships();
    // A key that works here stays, since the file's may be older.
    const works = (theirs: Membership): boolean =>
      here.some((mine) => sameClub(mine, theirs) && mine.member === theirs.member && !mine.lost);
    const added = found.filter((each) => !works(each));
    const replaced = (mine: Membership): boolean => added.some((each) => sameClub(each, mine));
    return {
      losses: here
        .filter((mine) => replaced(mine) && !mine.lost)
        .map(({ name, nickname }) => phrase("club-replaced", { name, nickname })),
      apply() {
        mustStore(changeMemberships((all) => [...all.filter((mine) => !replaced(mine)), ...added]));
      },
    };
  },
};
