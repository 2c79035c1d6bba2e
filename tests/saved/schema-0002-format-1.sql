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
INSERT INTO "people" VALUES(1,'3ZxDc3OnYsrZpCtkVYXZ4XamQ-boeM8z','ZNHSC5K5VV5PEMC6');
INSERT INTO "people" VALUES(2,'gX6_OUNWTzvNhukDsE8CP7ILlDq5DazS','8UTKQ8ZMYDPUDCTB');
INSERT INTO "people" VALUES(3,'vvJBzJYsje07u3vItBYN-ZxIJ4L7N16P','N8AECPY2AQFUVHJQ');
INSERT INTO "people" VALUES(4,'20ofxnwOMLeWA1I1Q4__df8DEHFE0SLC','G86NJ25XVTHUE4VD');
INSERT INTO "people" VALUES(5,'En-nPZQjulF4uhuiEv3RJFYYIZH__8qs','Z38UE865CV7DWFSY');
INSERT INTO "people" VALUES(6,'hUSR55guOGQgcpxqBShSf4j5fzmZkxyo','H2G6GPB3YPSFKAHF');
INSERT INTO "people" VALUES(7,'DVZrl1So5dyMr4dLZevUeCWXnk40Skxe','Z2N7KPZJNDP5MS8J');
INSERT INTO "people" VALUES(8,'vkJuRTOl0BDJdTZN5IxpUJf9kCcSXQRq','GCRKY53FXRS9UNDS');
INSERT INTO "people" VALUES(9,'qoNkDIKTnVmWJ34gc_LyEFr8-hGOkSW3','M89H853X5NKEEYMH');
INSERT INTO "people" VALUES(10,'zd5J5Qa_2E_m7WHcyPuMsiqIRuBeYq3J','NYUWQJ2YREHA7M59');
INSERT INTO "people" VALUES(11,'QKC_HCzkCR4bCxEmHl9Rnv-ceN4aBd6j','H6MQA7N3EQZ5PFRC');
INSERT INTO "people" VALUES(12,'SB42YOlKK8Mu3zab8aBu2ZMlXcRNRMP6','S6GQM762WE7KM79R');
INSERT INTO "people" VALUES(13,'xMImegu-lujI6S6T308f-y9945CWY0Ey','MR6FV4BYF8B79QE8');
INSERT INTO "people" VALUES(14,'PkNn6TB2aAuzEMUH5YBfaCnSVLMvnt-S','46ZJMK3ZX3PNE5T6');
INSERT INTO "people" VALUES(15,'fBZZutH_nfWY9q1lUGp9zAszV9Ew3V-0','8SWA9A8GKCYAM7BP');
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
INSERT INTO "receipts" VALUES('17287c3b21a3c99fb65a991eb2d896f7','0','f0e60fb42d8d9f34ce86a60237061109','/r/P9B38245',1,1,1800000000.0);
INSERT INTO "receipts" VALUES('b487ffb76ef169783449fe6073e8e491','0','d3cbb31ea69ee25e3a9e895b3ba38cfc','',2,1,1800000000.0);
INSERT INTO "receipts" VALUES('af8582b78c5cef7908567db2faad0f51','0','1c8a46ff7d57fbae3aef8a66792dcf17','',3,1,1800000000.0);
INSERT INTO "receipts" VALUES('250caf547278269afcaece4f4e427292','0','e0871a01aeda65ff8914da3713a92652','',4,1,1800000000.0);
INSERT INTO "receipts" VALUES('658ab61f7890662590803df86237f716','0','8c3c9880900a9bc0308157ea883c416d','',5,1,1800000000.0);
INSERT INTO "receipts" VALUES('a1307a46af61540848d043982bdc2b16','0','241cbfceee4c494d941635342b56e68f','',6,1,1800000000.0);
INSERT INTO "receipts" VALUES('1ceac12e8edae03fe38ded0cb9359028','0','667eee331e23db6a6fcb3f967488f152','',7,1,1800000000.0);
INSERT INTO "receipts" VALUES('17287c3b21a3c99fb65a991eb2d896f7','1','560d674208c9cb25c9670e6f0597cf72','/r/P9B38245',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('17287c3b21a3c99fb65a991eb2d896f7','2','a086be3666e57baa8dc961dcfe8d1536','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('b487ffb76ef169783449fe6073e8e491','1','d2ccd8e7483affd0be4181ef9ec47167','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('af8582b78c5cef7908567db2faad0f51','1','02abbad9206e0be27849da204a349c14','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('250caf547278269afcaece4f4e427292','1','02abbad9206e0be27849da204a349c14','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('658ab61f7890662590803df86237f716','1','02abbad9206e0be27849da204a349c14','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('a1307a46af61540848d043982bdc2b16','1','02abbad9206e0be27849da204a349c14','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('1ceac12e8edae03fe38ded0cb9359028','1','02abbad9206e0be27849da204a349c14','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('17287c3b21a3c99fb65a991eb2d896f7','3','4f73c7553db1d617fcb22195a757ad6f','/r/P9B38245',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('17287c3b21a3c99fb65a991eb2d896f7','4','454cc5c47d1debc3d2100639fd7bf498','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('b487ffb76ef169783449fe6073e8e491','2','d5f27b5fec2390c905bb85d3e73b6925','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('af8582b78c5cef7908567db2faad0f51','2','d5f27b5fec2390c905bb85d3e73b6925','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('250caf547278269afcaece4f4e427292','2','d5f27b5fec2390c905bb85d3e73b6925','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('658ab61f7890662590803df86237f716','2','d5f27b5fec2390c905bb85d3e73b6925','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('a1307a46af61540848d043982bdc2b16','2','d5f27b5fec2390c905bb85d3e73b6925','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('17287c3b21a3c99fb65a991eb2d896f7','5','7a40231cd3087fe1e3eeee146ca10540','/r/P9B38245',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('17287c3b21a3c99fb65a991eb2d896f7','6','37fff9afcae14b54dd49f6ab2c40292e','/r/P9B38245',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('17287c3b21a3c99fb65a991eb2d896f7','7','24831f504946a4d8779fa78b61e731af','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('17287c3b21a3c99fb65a991eb2d896f7','8','8a02634684bb6446b6d13dd603110222','/r/P9B38245',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('17287c3b21a3c99fb65a991eb2d896f7','9','554828279cf12bd1eaa73f7a3a92473d','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('b487ffb76ef169783449fe6073e8e491','3','946cb50cac27556e580fb6bb2c52db34','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('af8582b78c5cef7908567db2faad0f51','3','0dc62662c218a68a86b36c84e8d5fd05','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('250caf547278269afcaece4f4e427292','3','0dc62662c218a68a86b36c84e8d5fd05','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('658ab61f7890662590803df86237f716','3','0dc62662c218a68a86b36c84e8d5fd05','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('a1307a46af61540848d043982bdc2b16','3','0dc62662c218a68a86b36c84e8d5fd05','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('1ceac12e8edae03fe38ded0cb9359028','2','84f6e8aa9c6996128dfb6246445e8245','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('17287c3b21a3c99fb65a991eb2d896f7','10','4911445046391f912d99c7a9aed4001d','/r/P9B38245',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('250caf547278269afcaece4f4e427292','4','e2c7e4520d5f3330ecb554da51c9b7d1','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('b487ffb76ef169783449fe6073e8e491','4','7c3721d606598d1f43601ae70d0278be','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('8c3fe70e8544373656169af4156b0433','0','f0e60fb42d8d9f34ce86a60237061109','/r/RXTS7MBS',8,2,1800000000.0);
INSERT INTO "receipts" VALUES('8c3fe70e8544373656169af4156b0433','1','6c9ba756b3132885cff55ef57302714b','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('53c6b6062e99a97ecf242e96c822930c','0','2dbc6f381b4bcf50e0b9b2191e1a4a71','',9,2,1800000000.0);
INSERT INTO "receipts" VALUES('aaa028cab59f6f0983dfd21b796699f5','0','6525c51a7841a5cd3824d6f04becd23f','',10,2,1800000000.0);
INSERT INTO "receipts" VALUES('41986d562f8197b43fccd85578981350','0','e0410159db988684a81cac9a2382da45','',11,2,1800000000.0);
INSERT INTO "receipts" VALUES('7d34300cb050c505be364d2a59f98908','0','daf82832a2e2a11c4bbebcc724211cee','',12,2,1800000000.0);
INSERT INTO "receipts" VALUES('07cbc9246451d2329b6c3de587cd05cc','0','ec14c039b719715192fc1b6c6817680f','',13,2,1800000000.0);
INSERT INTO "receipts" VALUES('2d2f7606c16586eaebfadfdcd3997985','0','b01f28800b606d34027df29a4337c534','',14,2,1800000000.0);
INSERT INTO "receipts" VALUES('39b10db60085f126c9530f07563236d5','0','0e7d672d4f91978593fee055acf1de6f','',15,2,1800000000.0);
INSERT INTO "receipts" VALUES('8c3fe70e8544373656169af4156b0433','2','e3045f83f92076b684b3f029cc64922a','/r/RXTS7MBS',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('53c6b6062e99a97ecf242e96c822930c','1','815478e80801ea54cd856c48c0db8131','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('aaa028cab59f6f0983dfd21b796699f5','1','13b7900c9b30f0fe9ad4744c7febb06c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('41986d562f8197b43fccd85578981350','1','780bddb1cc89033149cd4c9d24c32ac9','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('8c3fe70e8544373656169af4156b0433','3','e40e6bb7f44ed3b6f586466139a91e96','/r/RXTS7MBS',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('8c3fe70e8544373656169af4156b0433','4','6056c871d0a63259d59be99a64ced29d','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('8c3fe70e8544373656169af4156b0433','5','f1ca2f2bfc74287d0da7f9c4fa9af36c','/r/RXTS7MBS',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('53c6b6062e99a97ecf242e96c822930c','2','888c622c6e6c827a3d4253adcddd62ce','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('aaa028cab59f6f0983dfd21b796699f5','2','888c622c6e6c827a3d4253adcddd62ce','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('41986d562f8197b43fccd85578981350','2','888c622c6e6c827a3d4253adcddd62ce','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7d34300cb050c505be364d2a59f98908','1','09c1be96765e689649c8c0f040566d2c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('07cbc9246451d2329b6c3de587cd05cc','1','09c1be96765e689649c8c0f040566d2c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('2d2f7606c16586eaebfadfdcd3997985','1','09c1be96765e689649c8c0f040566d2c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('8c3fe70e8544373656169af4156b0433','6','646b7c170ba95005817b87aba617e7b4','/r/RXTS7MBS',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('8c3fe70e8544373656169af4156b0433','7','925edf6aeebd098845858a755c8524b9','/r/RXTS7MBS',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('8c3fe70e8544373656169af4156b0433','8','5ac0c4ec15fd699427be4a5f6d559d01','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('8c3fe70e8544373656169af4156b0433','9','ee51aca58a6b826b4ff80a5ea338ce33','/r/RXTS7MBS',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('53c6b6062e99a97ecf242e96c822930c','3','1fdfd824c91201fb320ad8ace189d8b0','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('aaa028cab59f6f0983dfd21b796699f5','3','e8947094bd00d4ea47fb14f48a23ef40','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('41986d562f8197b43fccd85578981350','3','a8e7c5c0d1f0c415ac38cce4162d042b','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('8c3fe70e8544373656169af4156b0433','10','dd80dbe7328060046b66b9cc9860492b','/r/RXTS7MBS',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('8c3fe70e8544373656169af4156b0433','11','e7e5baefbcab9185c94e8fcb9c33bcca','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('8c3fe70e8544373656169af4156b0433','12','de4af2f7573d989070188d0ffd229cd5','/r/RXTS7MBS',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7d34300cb050c505be364d2a59f98908','2','26b347a01c1c1153ff0165f1f635af8e','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('aaa028cab59f6f0983dfd21b796699f5','4','323d20d6d118a716a23620da4b4e31e9','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('41986d562f8197b43fccd85578981350','4','a1399c6d4ad032c5b3fe75fbde7186c4','/r/RXTS7MBS/talk/everyone?from=1&grows=1#compose',NULL,2,1800000000.0);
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
INSERT INTO "rooms" VALUES(1,'P9B38245','{"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":""},"cast":[{"id":"don","team":"mafia","abilities":{"seek":null}},{"id":"mafioso","team":"mafia"},{"id":"framer","team":"mafia","abilities":{"plant":null}},{"id":"recruiter","team":"mafia","abilities":{"recruit":1}},{"id":"yakuza","team":"yakuza"},{"id":"maniac","team":"solo","abilities":{"kill":null}},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"courtesan","team":"town","abilities":{"block":null}},{"id":"thief","team":"town","abilities":{"steal":null}},{"id":"sniper","team":"town","abilities":{"kill":1}},{"id":"kamikaze","team":"town","traits":["blast"]},{"id":"mayor","team":"town","traits":["second_vote"]},{"id":"drifter","team":"neutral","traits":["recruitable"]},{"id":"civilian","team":"town"}],"counts":null}',2,34,13,1800000000.0,NULL,0,NULL);
INSERT INTO "rooms" VALUES(2,'RXTS7MBS','{"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":""},"cast":[{"id":"don","team":"mafia","abilities":{"seek":null}},{"id":"mafioso","team":"mafia"},{"id":"framer","team":"mafia","abilities":{"plant":null}},{"id":"recruiter","team":"mafia","abilities":{"recruit":1}},{"id":"yakuza","team":"yakuza"},{"id":"maniac","team":"solo","abilities":{"kill":null}},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"courtesan","team":"town","abilities":{"block":null}},{"id":"thief","team":"town","abilities":{"steal":null}},{"id":"sniper","team":"town","abilities":{"kill":1}},{"id":"kamikaze","team":"town","traits":["blast"]},{"id":"mayor","team":"town","traits":["second_vote"]},{"id":"drifter","team":"neutral","traits":["recruitable"]},{"id":"civilian","team":"town"}],"counts":null}',2,24,17,1800000000.0,NULL,0,NULL);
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
