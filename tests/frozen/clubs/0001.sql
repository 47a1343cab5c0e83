BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE bests (
	club TEXT NOT NULL,
	game TEXT NOT NULL,
	mode TEXT NOT NULL,
	bot TEXT NOT NULL,
	day INTEGER NOT NULL,
	member INTEGER NOT NULL,
	result INTEGER NOT NULL,
	PRIMARY KEY (club, game, mode, day, member, bot),
	FOREIGN KEY(result) REFERENCES results (id) ON DELETE CASCADE
);
INSERT INTO "bests" VALUES('Club','tally','classic','',-1,1,1);
INSERT INTO "bests" VALUES('Club','tally','classic','',-1,2,2);
INSERT INTO "bests" VALUES('Club','tally','pentathlon','Deep',20000,1,3);
INSERT INTO "bests" VALUES('Club','tally','pentathlon','Deep',-1,1,3);
CREATE TABLE clubs (
	id TEXT NOT NULL,
	name TEXT NOT NULL,
	invite TEXT NOT NULL,
	revision BIGINT NOT NULL,
	size BIGINT NOT NULL,
	created BIGINT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "clubs" VALUES('Club','Class 4','Invite',6,4830,1728000000);
CREATE TABLE keys (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	hash TEXT NOT NULL,
	member INTEGER NOT NULL,
	kind TEXT NOT NULL,
	expires BIGINT,
	UNIQUE (hash),
	FOREIGN KEY(member) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "keys" VALUES(1,'48f6a8d5688b0cf59fb8109b7903507ed9d2e1580be2ad7ae169df659e1ddeea',1,'recovery',NULL);
INSERT INTO "keys" VALUES(2,'4fe72d3788bbdf6ebdece6e269f9f93a969b43dc8b9b1d93028ddac65f99ad5c',1,'device',NULL);
INSERT INTO "keys" VALUES(3,'e091a9747992e004996e54c2fe7c319abef82bd750b2cdb910cebbb7482a087c',2,'device',NULL);
CREATE TABLE links (
	id TEXT NOT NULL,
	member INTEGER NOT NULL,
	size INTEGER NOT NULL,
	created BIGINT NOT NULL,
	hash TEXT NOT NULL,
	target TEXT NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(member) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('Link',2,617,1728000000,'1f4212d85d773a185572e030b674b5a4ea5b71cc465b380a44d4377ae04408dd','tally/#replay=abc');
CREATE TABLE members (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	club TEXT NOT NULL,
	nickname TEXT NOT NULL,
	folded TEXT NOT NULL,
	founder BOOLEAN NOT NULL,
	created BIGINT NOT NULL,
	CONSTRAINT one_nickname UNIQUE (club, folded),
	FOREIGN KEY(club) REFERENCES clubs (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES(1,'Club','Ada','ada',1,1728000000);
INSERT INTO "members" VALUES(2,'Club','민준','민준',0,1728000000);
CREATE TABLE replays (
	result INTEGER NOT NULL,
	code TEXT NOT NULL,
	PRIMARY KEY (result),
	FOREIGN KEY(result) REFERENCES results (id) ON DELETE CASCADE
);
INSERT INTO "replays" VALUES(1,'PR1-eJw1jr0OgzAMhN_FMwOseY2OUQYrpCiqQ6o4LkKo796Dtsvpzj-ffdDCJZGjziI7DVTqfMYorJojCs0kKblpIE1p_pluT3KriZyBO7kRg0lNYA-q1mO9qFtegeg5Pr6Ie16soTGNb2xaKdx2bCDwqltq-qeW-jqveu9BvjE-8_6ihcFPY4BCLkUO4f0BPPA_8wZ');
INSERT INTO "replays" VALUES(2,'PR1-eJw1jj0OgzAMhe_iOQMw5hodrQxWSKuoDqniuAgh7l5D2-XpPf989g4PKgk8dGLewEGp8xkjk0iOVmjKScCPDiSl-We6vsAvynwG6uAHG0yibHaHqj3Wi7rmxRA9x-cXcc8PbdaYhsM2tRRqm21YoEXW1ORPLfV9XkVEI9_IPkO8aMHhNARTk0sdjiEcHz1VP_UZ');
INSERT INTO "replays" VALUES(3,'PR1-eJw1jjEOwzAIRe_C7CHpUsnX6Ig8oMRNrWI7sk2jKMrdi1OVAfig_-CAhaIHC42YdzAQ89zl6lOj9uKcdFaEfQU7Gqjez2Bvg0YXTVawSZi7oAZWp8VXYW0PyNKmfMG30DEtTO8f5hkWKbq4D8OpVomRyq4WFZTq5kv9Y2P-9NOIqOgH6YeIF84ZVLfTounKBkfnzi9150J7Z');
CREATE TABLE results (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	member INTEGER NOT NULL,
	club TEXT NOT NULL,
	bot TEXT NOT NULL,
	game TEXT NOT NULL,
	mode TEXT NOT NULL,
	version TEXT NOT NULL,
	fingerprint TEXT NOT NULL,
	day INTEGER NOT NULL,
	ticks INTEGER NOT NULL,
	size INTEGER NOT NULL,
	figure BIGINT NOT NULL,
	merit_1 BIGINT NOT NULL,
	merit_2 BIGINT NOT NULL,
	merit_3 BIGINT NOT NULL,
	created BIGINT NOT NULL,
	victory BOOLEAN NOT NULL,
	CONSTRAINT entered_once UNIQUE (club, fingerprint),
	FOREIGN KEY(member) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES(1,1,'Club','','tally','classic','1.1','f0a5511b64c3ba365dcc0af7ca019833618720593a15173c6beb6e3116de29a7',-1,1,799,10,10,3,-1,1728000000,1);
INSERT INTO "results" VALUES(2,2,'Club','','tally','classic','1.1','1a4b33bd5a6e02bb466ef87f4615aaafee5a8d08e4fcee278133bd6446e2f42b',-1,1,800,20,20,3,-1,1728000000,1);
INSERT INTO "results" VALUES(3,1,'Club','Deep','tally','pentathlon','1.1','0a7f0f143990f38e9b7cbcb7ac631b92e3ee89e5541314ec636b604168aa83d8',20000,1,809,700,700,3,-1,1728000000,1);
CREATE TABLE shelf (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	member INTEGER NOT NULL,
	size INTEGER NOT NULL,
	created BIGINT NOT NULL,
	name TEXT NOT NULL,
	code TEXT NOT NULL,
	FOREIGN KEY(member) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "shelf" VALUES(1,2,605,1728000000,'Hop','1-abc');
CREATE INDEX ix_keys_member ON keys (member);
CREATE INDEX ix_results_member ON results (member);
CREATE INDEX ix_bests_result ON bests (result);
CREATE INDEX ix_links_member ON links (member);
CREATE INDEX ix_shelf_member ON shelf (member);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('members',2);
INSERT INTO "sqlite_sequence" VALUES('keys',3);
INSERT INTO "sqlite_sequence" VALUES('results',3);
INSERT INTO "sqlite_sequence" VALUES('shelf',1);
COMMIT;
