BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE deleted_codes (
	code VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_deleted_codes PRIMARY KEY (code)
);
CREATE TABLE events (
	id INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	audience VARCHAR NOT NULL, 
	turn INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	body VARCHAR NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (id), 
	CONSTRAINT fk_events_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,1,'everyone',1,'night_began','{"to":"everyone","kind":"night_began","args":{},"turn":1,"phase":"night","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(2,1,'referee',1,'passed','{"to":"referee","kind":"passed","args":{"seat":3},"turn":1,"phase":"night","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(3,1,'referee',1,'action','{"to":"referee","kind":"action","args":{"seat":2,"deed":"check","target":1,"fate":"done"},"turn":1,"phase":"night","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(4,1,'seat-2',1,'learned','{"to":"seat-2","kind":"learned","args":{"target":1,"answer":"mafia"},"turn":1,"phase":"night","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(5,1,'referee',1,'action','{"to":"referee","kind":"action","args":{"seat":1,"deed":"shoot","target":7,"fate":"done"},"turn":1,"phase":"night","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(6,1,'team-mafia',1,'you_acted','{"to":"team-mafia","kind":"you_acted","args":{"seat":1,"deed":"shoot","target":7},"turn":1,"phase":"night","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(7,1,'everyone',2,'killed','{"to":"everyone","kind":"killed","args":{"seat":7},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(8,1,'everyone',2,'living','{"to":"everyone","kind":"living","args":{"seats":[1,2,3,4,5,6]},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(9,1,'everyone',2,'dead','{"to":"everyone","kind":"dead","args":{"seats":[7]},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(10,1,'everyone',2,'day_began','{"to":"everyone","kind":"day_began","args":{"needed":4},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(11,1,'everyone',2,'empty_batch','{"to":"everyone","kind":"empty_batch","args":{"time":1800000000.0},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(12,1,'everyone',2,'voted','{"to":"everyone","kind":"voted","args":{"seat":1,"target":1,"text":"I have my doubts"},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(13,1,'everyone',2,'voted','{"to":"everyone","kind":"voted","args":{"seat":2,"target":1,"text":"I have my doubts"},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(14,1,'everyone',2,'voted','{"to":"everyone","kind":"voted","args":{"seat":3,"target":1,"text":"I have my doubts"},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(15,1,'everyone',2,'voted','{"to":"everyone","kind":"voted","args":{"seat":4,"target":1,"text":"I have my doubts"},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(16,1,'everyone',2,'voted','{"to":"everyone","kind":"voted","args":{"seat":5,"target":1,"text":"I have my doubts"},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(17,1,'everyone',2,'voted','{"to":"everyone","kind":"voted","args":{"seat":6,"target":1,"text":"I have my doubts"},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(18,1,'everyone',2,'tally','{"to":"everyone","kind":"tally","args":{"target":1,"seats":[1,2,3,4,5,6]},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(19,1,'everyone',2,'executed','{"to":"everyone","kind":"executed","args":{"seat":1},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(20,1,'everyone',3,'game_over','{"to":"everyone","kind":"game_over","args":{"outcome":"town"},"turn":3,"phase":"over","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(21,2,'everyone',1,'night_began','{"to":"everyone","kind":"night_began","args":{},"turn":1,"phase":"night","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(22,2,'referee',1,'passed','{"to":"referee","kind":"passed","args":{"seat":3},"turn":1,"phase":"night","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(23,2,'referee',1,'action','{"to":"referee","kind":"action","args":{"seat":2,"deed":"check","target":1,"fate":"done"},"turn":1,"phase":"night","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(24,2,'seat-2',1,'learned','{"to":"seat-2","kind":"learned","args":{"target":1,"answer":"mafia"},"turn":1,"phase":"night","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(25,2,'referee',1,'action','{"to":"referee","kind":"action","args":{"seat":1,"deed":"shoot","target":7,"fate":"done"},"turn":1,"phase":"night","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(26,2,'team-mafia',1,'you_acted','{"to":"team-mafia","kind":"you_acted","args":{"seat":1,"deed":"shoot","target":7},"turn":1,"phase":"night","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(27,2,'everyone',2,'killed','{"to":"everyone","kind":"killed","args":{"seat":7},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(28,2,'everyone',2,'living','{"to":"everyone","kind":"living","args":{"seats":[1,2,3,4,5,6]},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(29,2,'everyone',2,'dead','{"to":"everyone","kind":"dead","args":{"seats":[7]},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(30,2,'everyone',2,'day_began','{"to":"everyone","kind":"day_began","args":{"needed":4},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(31,2,'everyone',2,'empty_batch','{"to":"everyone","kind":"empty_batch","args":{"time":1800000000.0},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(32,2,'everyone',2,'voted','{"to":"everyone","kind":"voted","args":{"seat":2,"target":1,"text":"I checked"},"turn":2,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(33,3,'everyone',1,'night_began','{"to":"everyone","kind":"night_began","args":{},"turn":1,"phase":"night","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(34,3,'everyone',1,'deadline','{"to":"everyone","kind":"deadline","args":{"time":1800086400.0},"turn":1,"phase":"night","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(35,3,'everyone',2,'dawn_began','{"to":"everyone","kind":"dawn_began","args":{},"turn":2,"phase":"dawn","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(36,3,'referee',2,'passed','{"to":"referee","kind":"passed","args":{"seat":3},"turn":2,"phase":"dawn","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(37,3,'referee',2,'action','{"to":"referee","kind":"action","args":{"seat":2,"deed":"check","target":1,"fate":"done"},"turn":2,"phase":"dawn","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(38,3,'seat-2',2,'learned','{"to":"seat-2","kind":"learned","args":{"target":1,"answer":"mafia"},"turn":2,"phase":"dawn","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(39,3,'referee',2,'action','{"to":"referee","kind":"action","args":{"seat":1,"deed":"shoot","target":7,"fate":"done"},"turn":2,"phase":"dawn","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(40,3,'team-mafia',2,'you_acted','{"to":"team-mafia","kind":"you_acted","args":{"seat":1,"deed":"shoot","target":7},"turn":2,"phase":"dawn","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(41,3,'everyone',3,'story','{"to":"everyone","kind":"story","args":{"text":"The fog came early","picture":""},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(42,3,'everyone',3,'killed','{"to":"everyone","kind":"killed","args":{"seat":7},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(43,3,'everyone',3,'clue','{"to":"everyone","kind":"clue","args":{"text":"A smell of tar","picture":"","line":null},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(44,3,'referee',3,'clue_true','{"to":"referee","kind":"clue_true","args":{"seat":1,"element":"nickname","text":"It rhymes","answered":null},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(45,3,'everyone',3,'clue','{"to":"everyone","kind":"clue","args":{"text":"A smell of tar","picture":"","line":null},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(46,3,'referee',3,'clue_true','{"to":"referee","kind":"clue_true","args":{"seat":1,"element":"nickname","text":"It rhymes","answered":null},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(47,3,'everyone',3,'happened','{"to":"everyone","kind":"happened","args":{"happening":"check"},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(48,3,'everyone',3,'living','{"to":"everyone","kind":"living","args":{"seats":[1,2,3,4,5,6]},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(49,3,'everyone',3,'dead','{"to":"everyone","kind":"dead","args":{"seats":[7]},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(50,3,'everyone',3,'day_began','{"to":"everyone","kind":"day_began","args":{"needed":4},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(51,3,'everyone',3,'deadline','{"to":"everyone","kind":"deadline","args":{"time":1800172800.0},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(52,3,'everyone',3,'first_notes','{"to":"everyone","kind":"first_notes","args":{"time":1800003600.0},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(53,3,'everyone',3,'voted','{"to":"everyone","kind":"voted","args":{"seat":1,"target":1,"text":"I have my doubts"},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(54,3,'everyone',3,'voted','{"to":"everyone","kind":"voted","args":{"seat":2,"target":1,"text":"I have my doubts"},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(55,3,'everyone',3,'voted','{"to":"everyone","kind":"voted","args":{"seat":3,"target":1,"text":"I have my doubts"},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(56,3,'everyone',3,'voted','{"to":"everyone","kind":"voted","args":{"seat":4,"target":1,"text":"I have my doubts"},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(57,3,'everyone',3,'voted','{"to":"everyone","kind":"voted","args":{"seat":5,"target":1,"text":"I have my doubts"},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(58,3,'everyone',3,'voted','{"to":"everyone","kind":"voted","args":{"seat":6,"target":1,"text":"I have my doubts"},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(59,3,'everyone',3,'tally','{"to":"everyone","kind":"tally","args":{"target":1,"seats":[1,2,3,4,5,6]},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(60,3,'everyone',3,'executed','{"to":"everyone","kind":"executed","args":{"seat":1},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(61,3,'everyone',4,'game_over','{"to":"everyone","kind":"game_over","args":{"outcome":"town"},"turn":4,"phase":"over","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(62,4,'everyone',1,'night_began','{"to":"everyone","kind":"night_began","args":{},"turn":1,"phase":"night","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(63,4,'everyone',1,'deadline','{"to":"everyone","kind":"deadline","args":{"time":1800086400.0},"turn":1,"phase":"night","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(64,4,'everyone',2,'dawn_began','{"to":"everyone","kind":"dawn_began","args":{},"turn":2,"phase":"dawn","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(65,4,'referee',2,'passed','{"to":"referee","kind":"passed","args":{"seat":3},"turn":2,"phase":"dawn","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(66,4,'referee',2,'action','{"to":"referee","kind":"action","args":{"seat":2,"deed":"check","target":1,"fate":"done"},"turn":2,"phase":"dawn","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(67,4,'seat-2',2,'learned','{"to":"seat-2","kind":"learned","args":{"target":1,"answer":"mafia"},"turn":2,"phase":"dawn","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(68,4,'referee',2,'action','{"to":"referee","kind":"action","args":{"seat":1,"deed":"shoot","target":7,"fate":"done"},"turn":2,"phase":"dawn","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(69,4,'team-mafia',2,'you_acted','{"to":"team-mafia","kind":"you_acted","args":{"seat":1,"deed":"shoot","target":7},"turn":2,"phase":"dawn","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(70,4,'everyone',3,'story','{"to":"everyone","kind":"story","args":{"text":"The fog came early","picture":""},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(71,4,'everyone',3,'killed','{"to":"everyone","kind":"killed","args":{"seat":7},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(72,4,'everyone',3,'clue','{"to":"everyone","kind":"clue","args":{"text":"A smell of tar","picture":"","line":null},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(73,4,'referee',3,'clue_true','{"to":"referee","kind":"clue_true","args":{"seat":1,"element":"nickname","text":"It rhymes","answered":null},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(74,4,'everyone',3,'clue','{"to":"everyone","kind":"clue","args":{"text":"A smell of tar","picture":"","line":null},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(75,4,'referee',3,'clue_true','{"to":"referee","kind":"clue_true","args":{"seat":1,"element":"nickname","text":"It rhymes","answered":null},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(76,4,'everyone',3,'happened','{"to":"everyone","kind":"happened","args":{"happening":"check"},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(77,4,'everyone',3,'living','{"to":"everyone","kind":"living","args":{"seats":[1,2,3,4,5,6]},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(78,4,'everyone',3,'dead','{"to":"everyone","kind":"dead","args":{"seats":[7]},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(79,4,'everyone',3,'day_began','{"to":"everyone","kind":"day_began","args":{"needed":4},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(80,4,'everyone',3,'deadline','{"to":"everyone","kind":"deadline","args":{"time":1800172800.0},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(81,4,'everyone',3,'first_notes','{"to":"everyone","kind":"first_notes","args":{"time":1800003600.0},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
INSERT INTO "events" VALUES(82,4,'everyone',3,'voted','{"to":"everyone","kind":"voted","args":{"seat":2,"target":1,"text":"I checked"},"turn":3,"phase":"day","number":1,"at":1800000000.0}');
CREATE TABLE former_codes (
	code VARCHAR NOT NULL, 
	room_id INTEGER NOT NULL, 
	CONSTRAINT pk_former_codes PRIMARY KEY (code), 
	CONSTRAINT fk_former_codes_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
CREATE TABLE games (
	id INTEGER NOT NULL, 
	room_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	host_id INTEGER NOT NULL, 
	dealt_at DOUBLE NOT NULL, 
	due DOUBLE, 
	outcome VARCHAR, 
	state VARCHAR NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_host_id FOREIGN KEY(host_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_games_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_games_room_id_number UNIQUE (room_id, number)
);
INSERT INTO "games" VALUES(1,1,1,1,1800000000.0,NULL,'town','{"format":1,"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":""},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Hana"},"slot":0,"team":"mafia","rank":0,"uses":{},"fate":"executed"},{"number":2,"player":{"name":"Ann"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Bob"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Cat"},"slot":3,"team":"town","rank":3,"uses":{}},{"number":5,"player":{"name":"Dan"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Eve"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Fay"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"over","turn":3,"nights":1,"days":1,"quiet_phases":0,"outcome":"town","filings":[],"asked_again":false,"ballots":[],"draft":null,"deadline":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[]}');
INSERT INTO "games" VALUES(2,1,2,1,1800000000.0,1800000120.0,NULL,'{"format":1,"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":""},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Hana"},"slot":0,"team":"mafia","rank":0,"uses":{}},{"number":2,"player":{"name":"Ann"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Bob"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Cat"},"slot":3,"team":"town","rank":3,"uses":{},"note":{"signature":"doctor","text":"Watch the first seat"}},{"number":5,"player":{"name":"Dan"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Eve"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Fay"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"day","turn":2,"nights":1,"days":1,"quiet_phases":0,"outcome":null,"filings":[],"asked_again":false,"ballots":[{"voter":2,"target":1,"reason":"I checked"}],"draft":null,"deadline":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[1800000120.0,1800000240.0]}');
INSERT INTO "games" VALUES(3,2,1,8,1800000000.0,NULL,'town','{"format":1,"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":""},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Ann"},"slot":0,"team":"mafia","rank":0,"uses":{},"fate":"executed"},{"number":2,"player":{"name":"Bob"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Cat"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Dan"},"slot":3,"team":"town","rank":3,"uses":{}},{"number":5,"player":{"name":"Eve"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Fay"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Gus"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"over","turn":4,"nights":1,"days":1,"quiet_phases":0,"outcome":"town","filings":[],"asked_again":false,"ballots":[],"draft":null,"deadline":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[]}');
INSERT INTO "games" VALUES(4,2,2,8,1800000000.0,1800003600.0,NULL,'{"format":1,"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":""},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Ann"},"slot":0,"team":"mafia","rank":0,"uses":{}},{"number":2,"player":{"name":"Bob"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Cat"},"slot":2,"team":"town","rank":2,"uses":{"protect":null},"marks":["spoke"]},{"number":4,"player":{"name":"Dan"},"slot":3,"team":"town","rank":3,"uses":{},"note":{"signature":"doctor","text":"Watch the first seat"}},{"number":5,"player":{"name":"Eve"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Fay"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Gus"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"day","turn":3,"nights":1,"days":1,"quiet_phases":0,"outcome":null,"filings":[],"asked_again":false,"ballots":[{"voter":2,"target":1,"reason":"I checked"}],"draft":null,"deadline":1800172800.0,"last_call":null,"paused_at":null,"reminder":1800165600.0,"batches":[1800003600.0,1800060000.0,1800116400.0]}');
CREATE TABLE members (
	id INTEGER NOT NULL, 
	room_id INTEGER NOT NULL, 
	person_id INTEGER, 
	name VARCHAR NOT NULL, 
	profile TEXT NOT NULL, 
	bot BOOLEAN NOT NULL, 
	host BOOLEAN NOT NULL, 
	present BOOLEAN NOT NULL, 
	immune BOOLEAN NOT NULL, 
	seat INTEGER, 
	part VARCHAR, 
	ticket VARCHAR, 
	ticket_replaces BOOLEAN NOT NULL, departure VARCHAR, 
	CONSTRAINT pk_members PRIMARY KEY (id), 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_members_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_members_room_id_person_id UNIQUE (room_id, person_id), 
	CONSTRAINT uq_members_ticket UNIQUE (ticket)
);
INSERT INTO "members" VALUES(1,1,1,'Hana','{}',0,1,1,0,1,'player',NULL,0,NULL);
INSERT INTO "members" VALUES(2,1,2,'Ann','{}',0,0,1,0,2,'player',NULL,0,NULL);
INSERT INTO "members" VALUES(3,1,3,'Bob','{}',0,0,1,0,3,'player',NULL,0,NULL);
INSERT INTO "members" VALUES(4,1,4,'Cat','{}',0,0,1,0,4,'player',NULL,0,NULL);
INSERT INTO "members" VALUES(5,1,5,'Dan','{}',0,0,1,0,5,'player',NULL,0,NULL);
INSERT INTO "members" VALUES(6,1,6,'Eve','{}',0,0,1,0,6,'player',NULL,0,NULL);
INSERT INTO "members" VALUES(7,1,7,'Fay','{}',0,0,1,0,7,'player',NULL,0,NULL);
INSERT INTO "members" VALUES(8,2,8,'Hana','{}',0,1,1,0,NULL,'referee',NULL,0,NULL);
INSERT INTO "members" VALUES(9,2,9,'Ann','{}',0,0,1,0,1,'player',NULL,0,NULL);
INSERT INTO "members" VALUES(10,2,10,'Bob','{}',0,0,1,0,2,'player',NULL,0,NULL);
INSERT INTO "members" VALUES(11,2,11,'Cat','{}',0,0,1,0,3,'player',NULL,0,NULL);
INSERT INTO "members" VALUES(12,2,12,'Dan','{}',0,0,1,0,4,'player',NULL,0,NULL);
INSERT INTO "members" VALUES(13,2,13,'Eve','{}',0,0,1,0,5,'player',NULL,0,NULL);
INSERT INTO "members" VALUES(14,2,14,'Fay','{}',0,0,1,0,6,'player',NULL,0,NULL);
INSERT INTO "members" VALUES(15,2,15,'Gus','{}',0,0,1,0,7,'player',NULL,0,NULL);
CREATE TABLE people (
	id INTEGER NOT NULL, 
	token VARCHAR NOT NULL, 
	recovery_code VARCHAR NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT uq_people_recovery_code UNIQUE (recovery_code), 
	CONSTRAINT uq_people_token UNIQUE (token)
);
INSERT INTO "people" VALUES(1,'sfGmsBLtd1tUcqRQvueGFrKhdroUdphv','HB3TEY464CQM77K5');
INSERT INTO "people" VALUES(2,'YDrTFpqSOTeT8XhKDzwNrqlSuoN-f_3b','4JJXQNR9775YS8X8');
INSERT INTO "people" VALUES(3,'t5qW6sgmzknaSa3snCDRGPfDhrurqlH5','NJ6K99UNCHBTQVGK');
INSERT INTO "people" VALUES(4,'P3VpZLwCC59uIUln_7QiSvDEGERrg1pI','UV3BBDF5NKHBMJW6');
INSERT INTO "people" VALUES(5,'jbR4Cb_JcH5Yy-9Jkt1Lio8svTOaJsfo','TKXBNKA5UDH9ZBEE');
INSERT INTO "people" VALUES(6,'KNrHx4RnWvTLXX3sy8jzY5t4DolkZzLu','2AWWMEPYDKR9YXBE');
INSERT INTO "people" VALUES(7,'Jz1_MRJ5jnrMneWQC5Xsya7dl1FRVgu6','FAABXTES5M4TDURX');
INSERT INTO "people" VALUES(8,'x81DVzPff7DtwqEeNHaZyi9LqPMllpBc','EUPYGQR558AXCZRU');
INSERT INTO "people" VALUES(9,'4mkbhbK0CLsyTFlcZRQxzTSrWIBlNtwk','G6WEHAYAAED2V3HD');
INSERT INTO "people" VALUES(10,'QkgPrRZB4xpMRRq-i4Dr6GyRKR9-UP-n','TAAD7Y2QHPNVW5AC');
INSERT INTO "people" VALUES(11,'DkgwgZiMLTnhmEWHXC14gCEYWkscBG9M','T3UDFDCSZMSMDK3F');
INSERT INTO "people" VALUES(12,'zdU6kCBEoMVaQp6wP8M7_LEzZJWp5W42','U6DKE2TZW2CTDPEM');
INSERT INTO "people" VALUES(13,'HFFmJfNgSBmwa_SxPwl0Su-aIcvwEwhS','AVQT4TBGK5HSRM4R');
INSERT INTO "people" VALUES(14,'MqE97cNij7aauC4g9IMGO87z7RIPop4q','SVPS8SEFFTR55PS4');
INSERT INTO "people" VALUES(15,'XWdWJK33uESUruSabelEgsopddwObEcD','3YU2FWWV6BE8UT6R');
CREATE TABLE pictures (
	token VARCHAR NOT NULL, 
	room_id INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	CONSTRAINT pk_pictures PRIMARY KEY (token), 
	CONSTRAINT fk_pictures_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
CREATE TABLE posts (
	game_id INTEGER NOT NULL, 
	channel VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	author VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	hidden BOOLEAN NOT NULL, 
	CONSTRAINT pk_posts PRIMARY KEY (game_id, channel, number), 
	CONSTRAINT fk_posts_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "posts" VALUES(4,'everyone',1,3,'Cat','Who smells of tar?',1800000000.0,0);
CREATE TABLE read_marks (
	game_id INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	channel VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	CONSTRAINT pk_read_marks PRIMARY KEY (game_id, member_id, channel), 
	CONSTRAINT fk_read_marks_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_read_marks_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "read_marks" VALUES(4,11,'everyone',1);
CREATE TABLE receipts (
	browser VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	address VARCHAR NOT NULL, 
	person_id INTEGER, 
	room_id INTEGER, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (browser, "key"), 
	CONSTRAINT fk_receipts_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_receipts_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES('a0b734038095a41cb025c0d35735c579','7bd3e8ffc707cdf443c9e8d855b2098f','febe29107c22a25f24c5a433fd4cfa8a','/r/GW4WNZWE',1,1,1800000000.0);
INSERT INTO "receipts" VALUES('ac7c8b95a1b67fab3c02fdfed6c78d42','edb537d783c3607857c3f4645fa4bc5b','da866580a93edb72f95169b764d9a7b6','',2,1,1800000000.0);
INSERT INTO "receipts" VALUES('52708526927796cc24f73003cb6058e9','edb537d783c3607857c3f4645fa4bc5b','dbf7d68c8c79a35206ead5b47cf7aa5f','',3,1,1800000000.0);
INSERT INTO "receipts" VALUES('21a8e15bc4953dc765701d90d9b2de00','edb537d783c3607857c3f4645fa4bc5b','ad41e80686eff323d3f0c8a7baa8d7dd','',4,1,1800000000.0);
INSERT INTO "receipts" VALUES('1cf759ff196573efe87b7961f8c8d480','edb537d783c3607857c3f4645fa4bc5b','71a4501af0fc67047c05d34c2d96810b','',5,1,1800000000.0);
INSERT INTO "receipts" VALUES('17cc88659906271b47786887f8e5a1fb','edb537d783c3607857c3f4645fa4bc5b','d2871f20c95e0505b96b1ab6511bc273','',6,1,1800000000.0);
INSERT INTO "receipts" VALUES('1cbba28df89bf38d3e07e1de1c4d4f35','edb537d783c3607857c3f4645fa4bc5b','837d3e9fbe881851eb2544cff700cdc6','',7,1,1800000000.0);
INSERT INTO "receipts" VALUES('a0b734038095a41cb025c0d35735c579','438c4b048191d4c691591d11a2f665e4','515e75c87a585275dc51b3109649b1e5','/r/GW4WNZWE',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('a0b734038095a41cb025c0d35735c579','09965ed2e6f567f7b1d96e89a8782f86','bf27ddefb7589da7e76d85c705e8b52e','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('ac7c8b95a1b67fab3c02fdfed6c78d42','6e581a167b6c110c3cd3c81be384146a','360acdc115f5acfdf2ba720cb20033ce','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('52708526927796cc24f73003cb6058e9','6e581a167b6c110c3cd3c81be384146a','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('21a8e15bc4953dc765701d90d9b2de00','6e581a167b6c110c3cd3c81be384146a','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('1cf759ff196573efe87b7961f8c8d480','6e581a167b6c110c3cd3c81be384146a','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('17cc88659906271b47786887f8e5a1fb','6e581a167b6c110c3cd3c81be384146a','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('1cbba28df89bf38d3e07e1de1c4d4f35','6e581a167b6c110c3cd3c81be384146a','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('a0b734038095a41cb025c0d35735c579','d1f2df97453181aa6985f6d9bc84859b','df20c6fbf27b4670b88499d64c11eaf4','/r/GW4WNZWE',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('a0b734038095a41cb025c0d35735c579','fedca3d3908d14034320651afdafc6d7','99a8163af7e89a2b2d0bb4cc41fd5eec','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('ac7c8b95a1b67fab3c02fdfed6c78d42','3152fd98c3822e56b442c499d8206a20','e170bd29f0dc579a72f6442a8b0092de','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('52708526927796cc24f73003cb6058e9','3152fd98c3822e56b442c499d8206a20','e170bd29f0dc579a72f6442a8b0092de','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('21a8e15bc4953dc765701d90d9b2de00','3152fd98c3822e56b442c499d8206a20','e170bd29f0dc579a72f6442a8b0092de','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('1cf759ff196573efe87b7961f8c8d480','3152fd98c3822e56b442c499d8206a20','e170bd29f0dc579a72f6442a8b0092de','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('17cc88659906271b47786887f8e5a1fb','3152fd98c3822e56b442c499d8206a20','e170bd29f0dc579a72f6442a8b0092de','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('a0b734038095a41cb025c0d35735c579','3a0c853cbf3622a77ebcb6338b4b74f8','619b39959d6eb99d2e7ac15aede04d51','/r/GW4WNZWE',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('a0b734038095a41cb025c0d35735c579','87c5631c0b095a70686e8b86223dc626','8607d08eafa167d24cf6808aac755bc4','/r/GW4WNZWE',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('a0b734038095a41cb025c0d35735c579','1a437f5a4e3d56f39e08e98483ed2053','7cb1aab20dd8f38a5b8eddd2913eab5a','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('a0b734038095a41cb025c0d35735c579','166fd2fefdbf32dba9dbb0ec16a0cb1a','f13d19204ec5f50441cf3ebab59e673f','/r/GW4WNZWE',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('a0b734038095a41cb025c0d35735c579','397a7adb28f1a6f376121c9b9077dd0c','1f4806e4d1ee1c8e36b3bf8a4acffe97','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('ac7c8b95a1b67fab3c02fdfed6c78d42','d742a9ef2e1e703c724caea06e2745a8','1bca1dab91bf7b42ac9e677c92266164','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('52708526927796cc24f73003cb6058e9','d742a9ef2e1e703c724caea06e2745a8','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('21a8e15bc4953dc765701d90d9b2de00','d742a9ef2e1e703c724caea06e2745a8','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('1cf759ff196573efe87b7961f8c8d480','d742a9ef2e1e703c724caea06e2745a8','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('17cc88659906271b47786887f8e5a1fb','d742a9ef2e1e703c724caea06e2745a8','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('1cbba28df89bf38d3e07e1de1c4d4f35','09965ed2e6f567f7b1d96e89a8782f86','789bbfcc643c16e81566d7aa7e312d56','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('a0b734038095a41cb025c0d35735c579','92731dd839e3e8c9cacf471bf6ee5c11','cc31a99126dded97f8e1ec372ff39050','/r/GW4WNZWE',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('21a8e15bc4953dc765701d90d9b2de00','ee9d4318ab7ab68da39dc874ad24de40','c3eb6b360e88b1e9d73842e3c8ff5368','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('ac7c8b95a1b67fab3c02fdfed6c78d42','fedca3d3908d14034320651afdafc6d7','d8d4622dd32cdce82661a87b98d79c58','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('3409a7fdb4f7c060aaa09ac15f76109d','7bd3e8ffc707cdf443c9e8d855b2098f','febe29107c22a25f24c5a433fd4cfa8a','/r/4YJ9AGDW',8,2,1800000000.0);
INSERT INTO "receipts" VALUES('3409a7fdb4f7c060aaa09ac15f76109d','4ec72ad32a6bbd043efad1f9b3f0c1fb','52fbef1fcc704a56dd79950bce867c6c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('2b3e084d45674a9530fcf863eeb5d8dd','d3ddd0409e3e9f77f4d5de16f597e9bc','da866580a93edb72f95169b764d9a7b6','',9,2,1800000000.0);
INSERT INTO "receipts" VALUES('38a8751d2a60b64f55c42897ed18436b','d3ddd0409e3e9f77f4d5de16f597e9bc','dbf7d68c8c79a35206ead5b47cf7aa5f','',10,2,1800000000.0);
INSERT INTO "receipts" VALUES('d013f48f0844df07c5c4ad7552603204','d3ddd0409e3e9f77f4d5de16f597e9bc','ad41e80686eff323d3f0c8a7baa8d7dd','',11,2,1800000000.0);
INSERT INTO "receipts" VALUES('6f7c2319d834083925e87a76e3abc86b','d3ddd0409e3e9f77f4d5de16f597e9bc','71a4501af0fc67047c05d34c2d96810b','',12,2,1800000000.0);
INSERT INTO "receipts" VALUES('76c12d4f5f0460f027ff6d2f69fc17bf','d3ddd0409e3e9f77f4d5de16f597e9bc','d2871f20c95e0505b96b1ab6511bc273','',13,2,1800000000.0);
INSERT INTO "receipts" VALUES('4c13dc5e5f75953ee4dc995f079131a9','d3ddd0409e3e9f77f4d5de16f597e9bc','837d3e9fbe881851eb2544cff700cdc6','',14,2,1800000000.0);
INSERT INTO "receipts" VALUES('e8103bd302e7011dd847b27b7cb83f8e','d3ddd0409e3e9f77f4d5de16f597e9bc','641f94f318cd70844daa9ee277248a31','',15,2,1800000000.0);
INSERT INTO "receipts" VALUES('3409a7fdb4f7c060aaa09ac15f76109d','d6754460eb289aa910e73140e242b7c2','12aa527e0435a1b1a53a17dc567d2fc6','/r/4YJ9AGDW',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('2b3e084d45674a9530fcf863eeb5d8dd','33fc4e99ce290058c30f687264546b5d','451dc5b6d324707e5a1ef36ac13ec58c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('38a8751d2a60b64f55c42897ed18436b','33fc4e99ce290058c30f687264546b5d','95aa13508887d18ae802185321d55992','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('d013f48f0844df07c5c4ad7552603204','33fc4e99ce290058c30f687264546b5d','e80a894a1ddb4221afc544d620060b2a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('3409a7fdb4f7c060aaa09ac15f76109d','387b9753cfe7371b51fd11ccf659f22c','df20c6fbf27b4670b88499d64c11eaf4','/r/4YJ9AGDW',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('3409a7fdb4f7c060aaa09ac15f76109d','091608b746b23573ec11335c32c85d1a','46503bbe5c83b83ff6cb0765e70ad02a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('3409a7fdb4f7c060aaa09ac15f76109d','798dc834aa9bf735f81342f82ef81189','619b39959d6eb99d2e7ac15aede04d51','/r/4YJ9AGDW',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('2b3e084d45674a9530fcf863eeb5d8dd','3f241ae8f6fc68e31bae8cc681144059','2653581a063f2aee655aa7570d579b5a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('38a8751d2a60b64f55c42897ed18436b','3f241ae8f6fc68e31bae8cc681144059','2653581a063f2aee655aa7570d579b5a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('d013f48f0844df07c5c4ad7552603204','3f241ae8f6fc68e31bae8cc681144059','2653581a063f2aee655aa7570d579b5a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('6f7c2319d834083925e87a76e3abc86b','41366794b2970c013a6caf5773a66b36','cffdd62959002879894086d0a03d8895','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('76c12d4f5f0460f027ff6d2f69fc17bf','41366794b2970c013a6caf5773a66b36','cffdd62959002879894086d0a03d8895','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('4c13dc5e5f75953ee4dc995f079131a9','41366794b2970c013a6caf5773a66b36','cffdd62959002879894086d0a03d8895','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('3409a7fdb4f7c060aaa09ac15f76109d','05f714dc6236185e6ea6988ec020f64d','8607d08eafa167d24cf6808aac755bc4','/r/4YJ9AGDW',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('3409a7fdb4f7c060aaa09ac15f76109d','14d3f5f3c85fefd7db40c11b2d168f20','6062f3a6e8ef1ef7ff8ecab79fc4e990','/r/4YJ9AGDW',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('3409a7fdb4f7c060aaa09ac15f76109d','2de7bcdd99b1d2c8ff868e3d00669acf','50b37ff21f5ba825b2695a2fe473e299','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('3409a7fdb4f7c060aaa09ac15f76109d','a487276a015b4fb05db4db6358fa9add','fbf9c4c05f946956219c8f9ad8df04d0','/r/4YJ9AGDW',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('2b3e084d45674a9530fcf863eeb5d8dd','7bfd853925a7585d7777a13be558a363','b865990bc3e690069cd36ee1b6157812','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('38a8751d2a60b64f55c42897ed18436b','7bfd853925a7585d7777a13be558a363','cefb802d47826759a59e9674a6c1d9cd','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('d013f48f0844df07c5c4ad7552603204','7bfd853925a7585d7777a13be558a363','f5cebba8e0d9dbf6747eedbc4f1a0c54','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('3409a7fdb4f7c060aaa09ac15f76109d','06b81893049935f8d8ab84629f19ed22','cc31a99126dded97f8e1ec372ff39050','/r/4YJ9AGDW',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('3409a7fdb4f7c060aaa09ac15f76109d','29e00e4fe9fbb061baa6eb8abd03e78c','fbac60d4489b612061cf2b09834dba5e','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('3409a7fdb4f7c060aaa09ac15f76109d','6a180b5f106f9bb4dad7eda25abac003','3c792ed4c014a06391fb900cefc4982b','/r/4YJ9AGDW',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('6f7c2319d834083925e87a76e3abc86b','0f2b50f48809837c63e166f39d0027da','36a892efec3bcdfe9d2376e0c8eb8d0c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('38a8751d2a60b64f55c42897ed18436b','83d89d173deae20ce80dbb936018f991','c1b2da97ad6aed2d153881b1af418f1a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('d013f48f0844df07c5c4ad7552603204','0956b4b3d6e1e1071f72b332b0022216','304d760fd7f0ee3db9cabc1f66ce6acc','/r/4YJ9AGDW/talk/everyone?from=1&grows=1#compose',NULL,2,1800000000.0);
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	code VARCHAR NOT NULL, 
	setup TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	edition INTEGER NOT NULL, 
	active_at DOUBLE NOT NULL, 
	asked_seat INTEGER, 
	asked_to_replace BOOLEAN NOT NULL, host_news VARCHAR, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT uq_rooms_code UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1,'GW4WNZWE','{"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":""},"cast":[{"id":"don","team":"mafia","abilities":{"seek":null}},{"id":"mafioso","team":"mafia"},{"id":"framer","team":"mafia","abilities":{"plant":null}},{"id":"recruiter","team":"mafia","abilities":{"recruit":1}},{"id":"yakuza","team":"yakuza"},{"id":"maniac","team":"solo","abilities":{"kill":null}},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"courtesan","team":"town","abilities":{"block":null}},{"id":"thief","team":"town","abilities":{"steal":null}},{"id":"sniper","team":"town","abilities":{"kill":1}},{"id":"kamikaze","team":"town","traits":["blast"]},{"id":"mayor","team":"town","traits":["second_vote"]},{"id":"drifter","team":"neutral","traits":["recruitable"]},{"id":"civilian","team":"town"}],"counts":null}',2,34,13,1800000000.0,NULL,0,NULL);
INSERT INTO "rooms" VALUES(2,'4YJ9AGDW','{"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":""},"cast":[{"id":"don","team":"mafia","abilities":{"seek":null}},{"id":"mafioso","team":"mafia"},{"id":"framer","team":"mafia","abilities":{"plant":null}},{"id":"recruiter","team":"mafia","abilities":{"recruit":1}},{"id":"yakuza","team":"yakuza"},{"id":"maniac","team":"solo","abilities":{"kill":null}},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"courtesan","team":"town","abilities":{"block":null}},{"id":"thief","team":"town","abilities":{"steal":null}},{"id":"sniper","team":"town","abilities":{"kill":1}},{"id":"kamikaze","team":"town","traits":["blast"]},{"id":"mayor","team":"town","traits":["second_vote"]},{"id":"drifter","team":"neutral","traits":["recruitable"]},{"id":"civilian","team":"town"}],"counts":null}',2,24,17,1800000000.0,NULL,0,NULL);
CREATE TABLE seats (
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	profile TEXT NOT NULL, 
	status VARCHAR, 
	won BOOLEAN NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,1,1,'Hana','{}','mafia',0);
INSERT INTO "seats" VALUES(1,2,2,'Ann','{}','town',1);
INSERT INTO "seats" VALUES(1,3,3,'Bob','{}','town',1);
INSERT INTO "seats" VALUES(1,4,4,'Cat','{}','town',1);
INSERT INTO "seats" VALUES(1,5,5,'Dan','{}','town',1);
INSERT INTO "seats" VALUES(1,6,6,'Eve','{}','town',1);
INSERT INTO "seats" VALUES(1,7,7,'Fay','{}','town',1);
INSERT INTO "seats" VALUES(2,1,1,'Hana','{}',NULL,0);
INSERT INTO "seats" VALUES(2,2,2,'Ann','{}',NULL,0);
INSERT INTO "seats" VALUES(2,3,3,'Bob','{}',NULL,0);
INSERT INTO "seats" VALUES(2,4,4,'Cat','{}',NULL,0);
INSERT INTO "seats" VALUES(2,5,5,'Dan','{}',NULL,0);
INSERT INTO "seats" VALUES(2,6,6,'Eve','{}',NULL,0);
INSERT INTO "seats" VALUES(2,7,7,'Fay','{}',NULL,0);
INSERT INTO "seats" VALUES(3,1,9,'Ann','{}','mafia',0);
INSERT INTO "seats" VALUES(3,2,10,'Bob','{}','town',1);
INSERT INTO "seats" VALUES(3,3,11,'Cat','{}','town',1);
INSERT INTO "seats" VALUES(3,4,12,'Dan','{}','town',1);
INSERT INTO "seats" VALUES(3,5,13,'Eve','{}','town',1);
INSERT INTO "seats" VALUES(3,6,14,'Fay','{}','town',1);
INSERT INTO "seats" VALUES(3,7,15,'Gus','{}','town',1);
INSERT INTO "seats" VALUES(4,1,9,'Ann','{}',NULL,0);
INSERT INTO "seats" VALUES(4,2,10,'Bob','{}',NULL,0);
INSERT INTO "seats" VALUES(4,3,11,'Cat','{}',NULL,0);
INSERT INTO "seats" VALUES(4,4,12,'Dan','{}',NULL,0);
INSERT INTO "seats" VALUES(4,5,13,'Eve','{}',NULL,0);
INSERT INTO "seats" VALUES(4,6,14,'Fay','{}',NULL,0);
INSERT INTO "seats" VALUES(4,7,15,'Gus','{}',NULL,0);
CREATE TABLE subscriptions (
	member_id INTEGER NOT NULL, 
	endpoint VARCHAR NOT NULL, 
	p256dh VARCHAR NOT NULL, 
	auth VARCHAR NOT NULL, 
	site VARCHAR NOT NULL, 
	language VARCHAR NOT NULL, 
	CONSTRAINT pk_subscriptions PRIMARY KEY (member_id), 
	CONSTRAINT fk_subscriptions_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
CREATE INDEX ix_former_codes_room_id ON former_codes (room_id);
CREATE INDEX ix_members_person_id ON members (person_id);
CREATE INDEX ix_pictures_room_id ON pictures (room_id);
CREATE INDEX ix_games_due ON games (due);
CREATE INDEX ix_games_host_id ON games (host_id);
CREATE INDEX ix_events_game_id_audience_turn_kind ON events (game_id, audience, turn, kind);
CREATE INDEX ix_posts_game_id_channel_seat_number ON posts (game_id, channel, seat, number);
CREATE INDEX ix_seats_member_id ON seats (member_id);
CREATE INDEX ix_receipts_at ON receipts (at);
CREATE INDEX ix_receipts_person_id ON receipts (person_id);
CREATE INDEX ix_receipts_room_id ON receipts (room_id);
COMMIT;
