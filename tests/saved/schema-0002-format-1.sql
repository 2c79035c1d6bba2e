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
INSERT INTO "games" VALUES(1,1,1,1,1800000000.0,NULL,'town','{"format":1,"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Hana"},"slot":0,"team":"mafia","rank":0,"uses":{},"fate":"executed"},{"number":2,"player":{"name":"Ann"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Bob"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Cat"},"slot":3,"team":"town","rank":3,"uses":{}},{"number":5,"player":{"name":"Dan"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Eve"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Fay"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"over","turn":3,"nights":1,"days":1,"quiet_phases":0,"outcome":"town","filings":[],"asked_again":false,"ballots":[],"draft":null,"stage":{},"step":0,"opener":1,"host_gone":false,"deputy":0,"backing":{},"deadline":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[]}');
INSERT INTO "games" VALUES(2,1,2,1,1800000000.0,1800000120.0,NULL,'{"format":1,"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Hana"},"slot":0,"team":"mafia","rank":0,"uses":{}},{"number":2,"player":{"name":"Ann"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Bob"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Cat"},"slot":3,"team":"town","rank":3,"uses":{},"note":{"signature":"doctor","text":"Watch the first seat"}},{"number":5,"player":{"name":"Dan"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Eve"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Fay"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"day","turn":2,"nights":1,"days":1,"quiet_phases":0,"outcome":null,"filings":[],"asked_again":false,"ballots":[{"voter":2,"target":1,"reason":"I checked"}],"draft":null,"stage":{},"step":1,"opener":1,"host_gone":false,"deputy":0,"backing":{},"deadline":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[1800000120.0,1800000240.0]}');
INSERT INTO "games" VALUES(3,2,1,8,1800000000.0,NULL,'town','{"format":1,"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Ann"},"slot":0,"team":"mafia","rank":0,"uses":{},"fate":"executed"},{"number":2,"player":{"name":"Bob"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Cat"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Dan"},"slot":3,"team":"town","rank":3,"uses":{}},{"number":5,"player":{"name":"Eve"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Fay"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Gus"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"over","turn":4,"nights":1,"days":1,"quiet_phases":0,"outcome":"town","filings":[],"asked_again":false,"ballots":[],"draft":null,"stage":{},"step":0,"opener":1,"host_gone":false,"deputy":0,"backing":{},"deadline":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[]}');
INSERT INTO "games" VALUES(4,2,2,8,1800000000.0,1800003600.0,NULL,'{"format":1,"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Ann"},"slot":0,"team":"mafia","rank":0,"uses":{}},{"number":2,"player":{"name":"Bob"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Cat"},"slot":2,"team":"town","rank":2,"uses":{"protect":null},"marks":["spoke"]},{"number":4,"player":{"name":"Dan"},"slot":3,"team":"town","rank":3,"uses":{},"note":{"signature":"doctor","text":"Watch the first seat"}},{"number":5,"player":{"name":"Eve"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Fay"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Gus"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"day","turn":3,"nights":1,"days":1,"quiet_phases":0,"outcome":null,"filings":[],"asked_again":false,"ballots":[{"voter":2,"target":1,"reason":"I checked"}],"draft":null,"stage":{},"step":1,"opener":1,"host_gone":false,"deputy":0,"backing":{},"deadline":1800172800.0,"last_call":null,"paused_at":null,"reminder":1800165600.0,"batches":[1800003600.0,1800060000.0,1800116400.0]}');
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
INSERT INTO "people" VALUES(1,'hJGzq9WecJdwbPBs61jderc2Q2N5rKgB','NPTYUCWQB4AFQX9P');
INSERT INTO "people" VALUES(2,'2jfXYi0A9r5jl3qJ_bx_enscjcdDSggr','KN6DWV29WDCJU4N3');
INSERT INTO "people" VALUES(3,'gE_M-pszHnhSEGPSGlZ0DgOmEGFKP4ne','ME6AFBWMD6XQG43X');
INSERT INTO "people" VALUES(4,'06w6PlNJ-59qWuQQYUs1YkwoHKFCBMMh','DYESGQ4YNVAJ2BEW');
INSERT INTO "people" VALUES(5,'5u7pV3ux4Z5RiC9hcE6yubQ_YwjoxY_Y','TQ6R8CN88YYGG67U');
INSERT INTO "people" VALUES(6,'-NDVd44cmqHiifsOZtmCNEFFpAnoemDD','QS9MFGCWXNVP2GJG');
INSERT INTO "people" VALUES(7,'N-4qaOcqTPkGGNLxCfvSDH5sgB4aRKI2','X3B68NPBCYDDVPP7');
INSERT INTO "people" VALUES(8,'3RaNmLNiQojuYnKwMSrVZH7Hc_-5EaNA','VHTK7JWVREUANB6G');
INSERT INTO "people" VALUES(9,'SHTbzNqm1zfnBYUhrJItECjSH5TXbzah','FT65Y8GGCE769H7M');
INSERT INTO "people" VALUES(10,'6vb7YOYo8UsxJ7H4Fba5zBbZpIiQrcIM','JD3M3HR6T92DE29K');
INSERT INTO "people" VALUES(11,'3HbZReVHlWKh_-DMSUKETSGJk27Rxvq2','AQR2J2K4SCJ6EG35');
INSERT INTO "people" VALUES(12,'_f0yJWiC5kUq5qnnwjjtvnznW0_kRyPo','7GFNA93TKWCMZ2YF');
INSERT INTO "people" VALUES(13,'oCr9SdeEKC8XPLPkJJOI0ksIfh7rTDzc','XFTVZFQ5TYVFCPA5');
INSERT INTO "people" VALUES(14,'4YrkAZ1OH3lV6wb-1tmMNIheFgvrdNw8','KKZT7YHW5VV925JB');
INSERT INTO "people" VALUES(15,'u-aJTJEnvIpeBGBrCjqqNb-KllFyDmcK','96HX2YVESAYQHV5R');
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
INSERT INTO "receipts" VALUES('62fda7c618d6c5c2851c73bf4266d519','7bd3e8ffc707cdf443c9e8d855b2098f','febe29107c22a25f24c5a433fd4cfa8a','/r/A6ASCE6S',1,1,1800000000.0);
INSERT INTO "receipts" VALUES('bf5314e19f11350c04db224b2de2ae00','f3e52a86851c26c87ee3ee9bc887e55b','da866580a93edb72f95169b764d9a7b6','',2,1,1800000000.0);
INSERT INTO "receipts" VALUES('49b45f64c7683605da62934f3706ff31','f3e52a86851c26c87ee3ee9bc887e55b','dbf7d68c8c79a35206ead5b47cf7aa5f','',3,1,1800000000.0);
INSERT INTO "receipts" VALUES('7866ecca41e855ec0fe517afaf079ce5','f3e52a86851c26c87ee3ee9bc887e55b','ad41e80686eff323d3f0c8a7baa8d7dd','',4,1,1800000000.0);
INSERT INTO "receipts" VALUES('bfed170c658cca02978559ee3522d425','f3e52a86851c26c87ee3ee9bc887e55b','71a4501af0fc67047c05d34c2d96810b','',5,1,1800000000.0);
INSERT INTO "receipts" VALUES('d27f84797f8e93fb2beae982bad82b4f','f3e52a86851c26c87ee3ee9bc887e55b','d2871f20c95e0505b96b1ab6511bc273','',6,1,1800000000.0);
INSERT INTO "receipts" VALUES('d42ecf8b370b0e176a78afb24a5dcf47','f3e52a86851c26c87ee3ee9bc887e55b','837d3e9fbe881851eb2544cff700cdc6','',7,1,1800000000.0);
INSERT INTO "receipts" VALUES('62fda7c618d6c5c2851c73bf4266d519','a98a5fa0cdc73c5d112fb7c7cd3de4a0','7f60d6f2af4a301a7f6db8d249b4fccd','/r/A6ASCE6S',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('62fda7c618d6c5c2851c73bf4266d519','8a3b0a908b6b8a993877439c3fdcb0cd','bf27ddefb7589da7e76d85c705e8b52e','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('bf5314e19f11350c04db224b2de2ae00','6eaf66acf65b5459496d91060fdaef34','360acdc115f5acfdf2ba720cb20033ce','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('49b45f64c7683605da62934f3706ff31','6eaf66acf65b5459496d91060fdaef34','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('7866ecca41e855ec0fe517afaf079ce5','6eaf66acf65b5459496d91060fdaef34','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('bfed170c658cca02978559ee3522d425','6eaf66acf65b5459496d91060fdaef34','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('d27f84797f8e93fb2beae982bad82b4f','6eaf66acf65b5459496d91060fdaef34','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('d42ecf8b370b0e176a78afb24a5dcf47','6eaf66acf65b5459496d91060fdaef34','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('62fda7c618d6c5c2851c73bf4266d519','46b78a33be4afe61439fffa54ea4986c','5e77c4c2f79d5ae66cd764692dac1522','/r/A6ASCE6S',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('62fda7c618d6c5c2851c73bf4266d519','2fb4f204060c918032705f22eb9a4eb9','78261439e56bf1182fab1a84af370568','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('bf5314e19f11350c04db224b2de2ae00','6720ffacda6da957b8cb4ed3f87ec0f1','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('49b45f64c7683605da62934f3706ff31','6720ffacda6da957b8cb4ed3f87ec0f1','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('7866ecca41e855ec0fe517afaf079ce5','6720ffacda6da957b8cb4ed3f87ec0f1','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('bfed170c658cca02978559ee3522d425','6720ffacda6da957b8cb4ed3f87ec0f1','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('d27f84797f8e93fb2beae982bad82b4f','6720ffacda6da957b8cb4ed3f87ec0f1','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('62fda7c618d6c5c2851c73bf4266d519','5797cc1ea1eeaf587e26b89ee3787f63','240fcbb852118fd0852e192805fd2757','/r/A6ASCE6S',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('62fda7c618d6c5c2851c73bf4266d519','4433bc79688f44e70ce1d0dffde91654','2c3580703ad597d20bfbcd222e5c2c66','/r/A6ASCE6S',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('62fda7c618d6c5c2851c73bf4266d519','79dbcf181743ac5c846d778b59dc4962','7cb1aab20dd8f38a5b8eddd2913eab5a','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('62fda7c618d6c5c2851c73bf4266d519','a321d0241e91ff877f39b3731d5c8920','5f7406d6b7a705e178f5d75282ad69b4','/r/A6ASCE6S',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('62fda7c618d6c5c2851c73bf4266d519','6be4c157210e5682fe5ec1d3219dc04f','1f4806e4d1ee1c8e36b3bf8a4acffe97','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('bf5314e19f11350c04db224b2de2ae00','edfafb91fab46bc346a1f1aae13e864f','1bca1dab91bf7b42ac9e677c92266164','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('49b45f64c7683605da62934f3706ff31','edfafb91fab46bc346a1f1aae13e864f','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('7866ecca41e855ec0fe517afaf079ce5','edfafb91fab46bc346a1f1aae13e864f','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('bfed170c658cca02978559ee3522d425','edfafb91fab46bc346a1f1aae13e864f','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('d27f84797f8e93fb2beae982bad82b4f','edfafb91fab46bc346a1f1aae13e864f','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('d42ecf8b370b0e176a78afb24a5dcf47','8a3b0a908b6b8a993877439c3fdcb0cd','789bbfcc643c16e81566d7aa7e312d56','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('62fda7c618d6c5c2851c73bf4266d519','13819b6cff9afa6db43213c38d2fb1e3','2d72487f3341f9ed79e6746c36bd8b75','/r/A6ASCE6S',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('7866ecca41e855ec0fe517afaf079ce5','9efac7fe6cb86fa879e484c23237084b','c3eb6b360e88b1e9d73842e3c8ff5368','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('bf5314e19f11350c04db224b2de2ae00','2fb4f204060c918032705f22eb9a4eb9','0ad5d3042e8cfbe790d6dacdb11ee96c','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('a39de943219255b34313949febeb726d','7bd3e8ffc707cdf443c9e8d855b2098f','febe29107c22a25f24c5a433fd4cfa8a','/r/TBRZGB7W',8,2,1800000000.0);
INSERT INTO "receipts" VALUES('a39de943219255b34313949febeb726d','2c65aaab79bb003529a6b889524ef438','52fbef1fcc704a56dd79950bce867c6c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('017bc607c59d203b156d6ee93f4a1f79','8c7b3ebc06ae2510aa2c085cfbb2a4a6','da866580a93edb72f95169b764d9a7b6','',9,2,1800000000.0);
INSERT INTO "receipts" VALUES('9c7736b6a73b5bafe8d9ed8e2eec7549','8c7b3ebc06ae2510aa2c085cfbb2a4a6','dbf7d68c8c79a35206ead5b47cf7aa5f','',10,2,1800000000.0);
INSERT INTO "receipts" VALUES('f5fa5589d0e6d3a7dd103f6ae1106a55','8c7b3ebc06ae2510aa2c085cfbb2a4a6','ad41e80686eff323d3f0c8a7baa8d7dd','',11,2,1800000000.0);
INSERT INTO "receipts" VALUES('e9771055fcff90811c0702fdf403164b','8c7b3ebc06ae2510aa2c085cfbb2a4a6','71a4501af0fc67047c05d34c2d96810b','',12,2,1800000000.0);
INSERT INTO "receipts" VALUES('0e2b9b70d24a5ec9bfc416b8e859e7d2','8c7b3ebc06ae2510aa2c085cfbb2a4a6','d2871f20c95e0505b96b1ab6511bc273','',13,2,1800000000.0);
INSERT INTO "receipts" VALUES('77ee7aa80a87fdc4235bad3820de96c4','8c7b3ebc06ae2510aa2c085cfbb2a4a6','837d3e9fbe881851eb2544cff700cdc6','',14,2,1800000000.0);
INSERT INTO "receipts" VALUES('02ec834ed1fdb77f139d9e01d7ab97f0','8c7b3ebc06ae2510aa2c085cfbb2a4a6','641f94f318cd70844daa9ee277248a31','',15,2,1800000000.0);
INSERT INTO "receipts" VALUES('a39de943219255b34313949febeb726d','783555187609e897afd94c2fe71b710d','67c2e694b94cd66700757264c6529cfd','/r/TBRZGB7W',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('017bc607c59d203b156d6ee93f4a1f79','f56584a6e44e3c2b9118487a0c917597','451dc5b6d324707e5a1ef36ac13ec58c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('9c7736b6a73b5bafe8d9ed8e2eec7549','f56584a6e44e3c2b9118487a0c917597','95aa13508887d18ae802185321d55992','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('f5fa5589d0e6d3a7dd103f6ae1106a55','f56584a6e44e3c2b9118487a0c917597','e80a894a1ddb4221afc544d620060b2a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('a39de943219255b34313949febeb726d','2fc04a933fee7ea80034e16c16e41149','5e77c4c2f79d5ae66cd764692dac1522','/r/TBRZGB7W',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('a39de943219255b34313949febeb726d','747e2a786f60fbb6e456e18148cef3a4','46503bbe5c83b83ff6cb0765e70ad02a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('a39de943219255b34313949febeb726d','456bea2f2591b04563c4c3bafabf598c','3866ddeaeb81dc173ab9cc6ec7f32161','/r/TBRZGB7W',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('017bc607c59d203b156d6ee93f4a1f79','6ad83dd03e01a4a545bbe992f0312d2f','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('9c7736b6a73b5bafe8d9ed8e2eec7549','6ad83dd03e01a4a545bbe992f0312d2f','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('f5fa5589d0e6d3a7dd103f6ae1106a55','6ad83dd03e01a4a545bbe992f0312d2f','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('e9771055fcff90811c0702fdf403164b','058cf030acdabf538e7e759e3b237dcf','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('0e2b9b70d24a5ec9bfc416b8e859e7d2','058cf030acdabf538e7e759e3b237dcf','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('77ee7aa80a87fdc4235bad3820de96c4','058cf030acdabf538e7e759e3b237dcf','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('a39de943219255b34313949febeb726d','ef68da3903beaeb1f4b28083be8f8644','0fb86732d60c09e092106595214fe27e','/r/TBRZGB7W',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('a39de943219255b34313949febeb726d','1eda29c10c05b29f53279c65393fee73','8cc4c5c308a166be2df4712b8a2cb97f','/r/TBRZGB7W',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('a39de943219255b34313949febeb726d','1d837141640b407ffea55835c348c7a3','50b37ff21f5ba825b2695a2fe473e299','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('a39de943219255b34313949febeb726d','a3f850c80733b25eb5cd7758a3c91705','83a99c4275cb4337cd2675447ac05791','/r/TBRZGB7W',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('017bc607c59d203b156d6ee93f4a1f79','0e98a8abacb8dd04fd29e9bb58b41b9d','b865990bc3e690069cd36ee1b6157812','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('9c7736b6a73b5bafe8d9ed8e2eec7549','0e98a8abacb8dd04fd29e9bb58b41b9d','cefb802d47826759a59e9674a6c1d9cd','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('f5fa5589d0e6d3a7dd103f6ae1106a55','0e98a8abacb8dd04fd29e9bb58b41b9d','f5cebba8e0d9dbf6747eedbc4f1a0c54','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('a39de943219255b34313949febeb726d','77df2561ab595e6829865740b0282ad4','2d72487f3341f9ed79e6746c36bd8b75','/r/TBRZGB7W',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('a39de943219255b34313949febeb726d','ea9dac8b6e1139ddc49514301b4befce','fbac60d4489b612061cf2b09834dba5e','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('a39de943219255b34313949febeb726d','fff8bad524a70800ae30a51a98d95524','d70bb1afead2d0667e48228878b9e1fa','/r/TBRZGB7W',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('e9771055fcff90811c0702fdf403164b','7a1bc995ca087311e326a17b20d92192','36a892efec3bcdfe9d2376e0c8eb8d0c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('9c7736b6a73b5bafe8d9ed8e2eec7549','892343971f96a9909bd70c351b88d7de','26004b836180e1dbb5bba99183169c6b','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('f5fa5589d0e6d3a7dd103f6ae1106a55','3b3bd33ef5a1f128b4ca8c7b970e534f','304d760fd7f0ee3db9cabc1f66ce6acc','/r/TBRZGB7W/talk/everyone?from=1&grows=1#compose',NULL,2,1800000000.0);
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	code VARCHAR NOT NULL, 
	setup TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	edition INTEGER NOT NULL, 
	active_at DOUBLE NOT NULL, 
	asked_seat INTEGER, 
	asked_to_replace BOOLEAN NOT NULL, host_news VARCHAR, host_seen_at DOUBLE, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT uq_rooms_code UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1,'A6ASCE6S','{"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"cast":[{"id":"don","team":"mafia","abilities":{"seek":null}},{"id":"mafioso","team":"mafia"},{"id":"framer","team":"mafia","abilities":{"plant":null}},{"id":"recruiter","team":"mafia","abilities":{"recruit":1}},{"id":"yakuza","team":"yakuza"},{"id":"maniac","team":"solo","abilities":{"kill":null}},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"courtesan","team":"town","abilities":{"block":null}},{"id":"thief","team":"town","abilities":{"steal":null}},{"id":"sniper","team":"town","abilities":{"kill":1}},{"id":"kamikaze","team":"town","traits":["blast"]},{"id":"mayor","team":"town","traits":["second_vote"]},{"id":"drifter","team":"neutral","traits":["recruitable"]},{"id":"civilian","team":"town"}],"counts":null}',2,34,13,1800000000.0,NULL,0,NULL,1800000000.0);
INSERT INTO "rooms" VALUES(2,'TBRZGB7W','{"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"cast":[{"id":"don","team":"mafia","abilities":{"seek":null}},{"id":"mafioso","team":"mafia"},{"id":"framer","team":"mafia","abilities":{"plant":null}},{"id":"recruiter","team":"mafia","abilities":{"recruit":1}},{"id":"yakuza","team":"yakuza"},{"id":"maniac","team":"solo","abilities":{"kill":null}},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"courtesan","team":"town","abilities":{"block":null}},{"id":"thief","team":"town","abilities":{"steal":null}},{"id":"sniper","team":"town","abilities":{"kill":1}},{"id":"kamikaze","team":"town","traits":["blast"]},{"id":"mayor","team":"town","traits":["second_vote"]},{"id":"drifter","team":"neutral","traits":["recruitable"]},{"id":"civilian","team":"town"}],"counts":null}',2,24,17,1800000000.0,NULL,0,NULL,NULL);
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
CREATE INDEX ix_rooms_host_seen_at ON rooms (host_seen_at);
COMMIT;
