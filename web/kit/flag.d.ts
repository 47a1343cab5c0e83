/**
 * Whether this is the host for authors' games. Use web/kit only under `if (KIT)`, and keep its
 * modules free of work at import, so that the bundled games' host holds none of it.
 */
declare const KIT: boolean;
