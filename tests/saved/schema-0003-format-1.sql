BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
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
INSERT INTO "games" VALUES(1,1,1,1,1800000000.0,NULL,'town','{"format":1,"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Hana","animal":"fox"},"slot":0,"team":"mafia","rank":0,"uses":{},"fate":"executed"},{"number":2,"player":{"name":"Ann","animal":"wolf"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Bob","animal":"owl"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Cat","animal":"bear"},"slot":3,"team":"town","rank":3,"uses":{}},{"number":5,"player":{"name":"Dan","animal":"lynx"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Eve","animal":"raccoon"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Fay","animal":"hare"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"over","turn":3,"nights":1,"days":1,"quiet_phases":0,"outcome":"town","filings":[],"asked_again":false,"ballots":[],"draft":null,"stage":{},"step":0,"opener":1,"host_gone":false,"deputy":0,"backing":{},"phones":[],"deadline":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[]}');
INSERT INTO "games" VALUES(2,1,2,1,1800000000.0,1800000120.0,NULL,'{"format":1,"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Hana","animal":"fox"},"slot":0,"team":"mafia","rank":0,"uses":{}},{"number":2,"player":{"name":"Ann","animal":"wolf"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Bob","animal":"owl"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Cat","animal":"bear"},"slot":3,"team":"town","rank":3,"uses":{},"note":{"signature":"doctor","text":"Watch the first seat"}},{"number":5,"player":{"name":"Dan","animal":"lynx"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Eve","animal":"raccoon"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Fay","animal":"hare"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"day","turn":2,"nights":1,"days":1,"quiet_phases":0,"outcome":null,"filings":[],"asked_again":false,"ballots":[{"voter":2,"target":1,"reason":"I checked"}],"draft":null,"stage":{},"step":1,"opener":1,"host_gone":false,"deputy":0,"backing":{},"phones":[],"deadline":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[1800000120.0,1800000240.0]}');
INSERT INTO "games" VALUES(3,2,1,8,1800000000.0,NULL,'town','{"format":1,"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Ann","animal":"wolf"},"slot":0,"team":"mafia","rank":0,"uses":{},"fate":"executed"},{"number":2,"player":{"name":"Bob","animal":"owl"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Cat","animal":"bear"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Dan","animal":"lynx"},"slot":3,"team":"town","rank":3,"uses":{}},{"number":5,"player":{"name":"Eve","animal":"raccoon"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Fay","animal":"hare"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Gus","animal":"stag"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"over","turn":4,"nights":1,"days":1,"quiet_phases":0,"outcome":"town","filings":[],"asked_again":false,"ballots":[],"draft":null,"stage":{},"step":0,"opener":1,"host_gone":false,"deputy":0,"backing":{},"phones":[],"deadline":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[]}');
INSERT INTO "games" VALUES(4,2,2,8,1800000000.0,1800003600.0,NULL,'{"format":1,"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Ann","animal":"wolf"},"slot":0,"team":"mafia","rank":0,"uses":{}},{"number":2,"player":{"name":"Bob","animal":"owl"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Cat","animal":"bear"},"slot":2,"team":"town","rank":2,"uses":{"protect":null},"marks":["spoke"]},{"number":4,"player":{"name":"Dan","animal":"lynx"},"slot":3,"team":"town","rank":3,"uses":{},"note":{"signature":"doctor","text":"Watch the first seat"}},{"number":5,"player":{"name":"Eve","animal":"raccoon"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Fay","animal":"hare"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Gus","animal":"stag"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"day","turn":3,"nights":1,"days":1,"quiet_phases":0,"outcome":null,"filings":[],"asked_again":false,"ballots":[{"voter":2,"target":1,"reason":"I checked"}],"draft":null,"stage":{},"step":1,"opener":1,"host_gone":false,"deputy":0,"backing":{},"phones":[],"deadline":1800172800.0,"last_call":null,"paused_at":null,"reminder":1800165600.0,"batches":[1800003600.0,1800060000.0,1800116400.0]}');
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
	ticket_replaces BOOLEAN NOT NULL, departure VARCHAR, phone_id INTEGER, handed_in VARCHAR, 
	CONSTRAINT pk_members PRIMARY KEY (id), 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_members_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_members_room_id_person_id UNIQUE (room_id, person_id), 
	CONSTRAINT uq_members_ticket UNIQUE (ticket)
);
INSERT INTO "members" VALUES(1,1,1,'Hana','{"animal":"fox"}',0,1,1,0,1,'player',NULL,0,NULL,NULL,NULL);
INSERT INTO "members" VALUES(2,1,2,'Ann','{"animal":"wolf"}',0,0,1,0,2,'player',NULL,0,NULL,NULL,NULL);
INSERT INTO "members" VALUES(3,1,3,'Bob','{"animal":"owl"}',0,0,1,0,3,'player',NULL,0,NULL,NULL,NULL);
INSERT INTO "members" VALUES(4,1,4,'Cat','{"animal":"bear"}',0,0,1,0,4,'player',NULL,0,NULL,NULL,NULL);
INSERT INTO "members" VALUES(5,1,5,'Dan','{"animal":"lynx"}',0,0,1,0,5,'player',NULL,0,NULL,NULL,NULL);
INSERT INTO "members" VALUES(6,1,6,'Eve','{"animal":"raccoon"}',0,0,1,0,6,'player',NULL,0,NULL,NULL,NULL);
INSERT INTO "members" VALUES(7,1,7,'Fay','{"animal":"hare"}',0,0,1,0,7,'player',NULL,0,NULL,NULL,NULL);
INSERT INTO "members" VALUES(8,2,8,'Hana','{"animal":"fox"}',0,1,1,0,NULL,'referee',NULL,0,NULL,NULL,NULL);
INSERT INTO "members" VALUES(9,2,9,'Ann','{"animal":"wolf"}',0,0,1,0,1,'player',NULL,0,NULL,NULL,NULL);
INSERT INTO "members" VALUES(10,2,10,'Bob','{"animal":"owl"}',0,0,1,0,2,'player',NULL,0,NULL,NULL,NULL);
INSERT INTO "members" VALUES(11,2,11,'Cat','{"animal":"bear"}',0,0,1,0,3,'player',NULL,0,NULL,NULL,NULL);
INSERT INTO "members" VALUES(12,2,12,'Dan','{"animal":"lynx"}',0,0,1,0,4,'player',NULL,0,NULL,NULL,NULL);
INSERT INTO "members" VALUES(13,2,13,'Eve','{"animal":"raccoon"}',0,0,1,0,5,'player',NULL,0,NULL,NULL,NULL);
INSERT INTO "members" VALUES(14,2,14,'Fay','{"animal":"hare"}',0,0,1,0,6,'player',NULL,0,NULL,NULL,NULL);
INSERT INTO "members" VALUES(15,2,15,'Gus','{"animal":"stag"}',0,0,1,0,7,'player',NULL,0,NULL,NULL,NULL);
CREATE TABLE people (
	id INTEGER NOT NULL, 
	token VARCHAR NOT NULL, 
	recovery_code VARCHAR NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT uq_people_recovery_code UNIQUE (recovery_code), 
	CONSTRAINT uq_people_token UNIQUE (token)
);
INSERT INTO "people" VALUES(1,'3cp0OykizGLnCmf6pw_fnOLzLicY64S1','EAHPW8ARF8GUJHRB');
INSERT INTO "people" VALUES(2,'hwcVjItaezf08aBfUFQrbpFkV2r_-bDt','V8H3DT63FT8RMKMF');
INSERT INTO "people" VALUES(3,'3yvwVs51c0po1KMNtvLciRMjZTDjKqMi','TRTXW2N97R8VD3WJ');
INSERT INTO "people" VALUES(4,'KLUyx8dNIHl3cKJv7tvCJcdMXML9Fdza','6QCA2W9R8NUVEKUJ');
INSERT INTO "people" VALUES(5,'GJYHosyY37rJk-6rFaDd58XIj-8Q91AS','XB4GVGAFU5J5YBXW');
INSERT INTO "people" VALUES(6,'c9xhu48H4x3_Flap-Z0BtgjJAEO51UTm','V5SS2MQWS7Z6XWTD');
INSERT INTO "people" VALUES(7,'oX2VpZyip-7wB2zaI_4JcfRlFtGnxJ2e','WP9K6G34Y4M5Z7BW');
INSERT INTO "people" VALUES(8,'oj8rBbjI199aVYqe_aGiuKrl8eKKDWUh','SP8EJHM59FPCW37S');
INSERT INTO "people" VALUES(9,'HUKVGNv3i9FqPsYJvZBApgCo4aTC-ITm','99RJR8Z5U4XPDM2E');
INSERT INTO "people" VALUES(10,'rgBQ9yolYbP7895bCSoXJSBwjrkwfXov','EAJ9SHDZDNN4UEA9');
INSERT INTO "people" VALUES(11,'6BuEL_Fsps88DklYObQOZRWmSkXkhj3h','GX2Q4TJ9WJE6SPKB');
INSERT INTO "people" VALUES(12,'LiQCmzNmVWAStY_N2qZMpOPGj4DZIRm-','95AWNRJAQZSKKM2S');
INSERT INTO "people" VALUES(13,'gxJiGkBTN_lKhu8Jk1I73qjQCe30dtCk','8W76RH7CMFJDD3B6');
INSERT INTO "people" VALUES(14,'79oO_Q-5914p03BoG9ebBvTygGaJbvQ9','5CJAD6NBQHD4ZNN9');
INSERT INTO "people" VALUES(15,'_dT2c8BCKQtL0zN8e8kFbpzvGV_U4T5h','6Z5FK5P5248CPP3W');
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
INSERT INTO "receipts" VALUES('340f961b78284e3d414495b3df86d63d','7bd3e8ffc707cdf443c9e8d855b2098f','febe29107c22a25f24c5a433fd4cfa8a','/r/R4WWEYJQ',1,1,1800000000.0);
INSERT INTO "receipts" VALUES('9c7c957c2f8007705e0ef8e8740399be','1bfae894f4c49fdb43bbde45b5fa6153','da866580a93edb72f95169b764d9a7b6','',2,1,1800000000.0);
INSERT INTO "receipts" VALUES('2afe6005427ab6b7c6b7116459ff082b','1bfae894f4c49fdb43bbde45b5fa6153','dbf7d68c8c79a35206ead5b47cf7aa5f','',3,1,1800000000.0);
INSERT INTO "receipts" VALUES('55666ec28234713c7d3f08509142aacf','1bfae894f4c49fdb43bbde45b5fa6153','ad41e80686eff323d3f0c8a7baa8d7dd','',4,1,1800000000.0);
INSERT INTO "receipts" VALUES('a6646761b25dcea5946d5230ab4e35e5','1bfae894f4c49fdb43bbde45b5fa6153','71a4501af0fc67047c05d34c2d96810b','',5,1,1800000000.0);
INSERT INTO "receipts" VALUES('409cbbda329165aef479a6a84c24c571','1bfae894f4c49fdb43bbde45b5fa6153','d2871f20c95e0505b96b1ab6511bc273','',6,1,1800000000.0);
INSERT INTO "receipts" VALUES('fad3fcc9862b8095071fe73b94825714','1bfae894f4c49fdb43bbde45b5fa6153','837d3e9fbe881851eb2544cff700cdc6','',7,1,1800000000.0);
INSERT INTO "receipts" VALUES('340f961b78284e3d414495b3df86d63d','3d4016566884d7e567d8fdefeb230d33','7f60d6f2af4a301a7f6db8d249b4fccd','/r/R4WWEYJQ',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('340f961b78284e3d414495b3df86d63d','0fa243945296030fa255849b45aefad5','bf27ddefb7589da7e76d85c705e8b52e','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('9c7c957c2f8007705e0ef8e8740399be','3a2c86e4ff54991d7b343069b29e7080','360acdc115f5acfdf2ba720cb20033ce','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('2afe6005427ab6b7c6b7116459ff082b','3a2c86e4ff54991d7b343069b29e7080','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('55666ec28234713c7d3f08509142aacf','3a2c86e4ff54991d7b343069b29e7080','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('a6646761b25dcea5946d5230ab4e35e5','3a2c86e4ff54991d7b343069b29e7080','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('409cbbda329165aef479a6a84c24c571','3a2c86e4ff54991d7b343069b29e7080','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('fad3fcc9862b8095071fe73b94825714','3a2c86e4ff54991d7b343069b29e7080','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('340f961b78284e3d414495b3df86d63d','02ade6610ba9d4e5af59694d973ae51c','5e77c4c2f79d5ae66cd764692dac1522','/r/R4WWEYJQ',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('340f961b78284e3d414495b3df86d63d','45c1b159ccf3fb977ca66c8d91563185','78261439e56bf1182fab1a84af370568','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('9c7c957c2f8007705e0ef8e8740399be','c0da82447185e90e5b97d1c970715715','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('2afe6005427ab6b7c6b7116459ff082b','c0da82447185e90e5b97d1c970715715','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('55666ec28234713c7d3f08509142aacf','c0da82447185e90e5b97d1c970715715','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('a6646761b25dcea5946d5230ab4e35e5','c0da82447185e90e5b97d1c970715715','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('409cbbda329165aef479a6a84c24c571','c0da82447185e90e5b97d1c970715715','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('340f961b78284e3d414495b3df86d63d','fd4322e35a31205c9771f2bde21d28ad','240fcbb852118fd0852e192805fd2757','/r/R4WWEYJQ',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('340f961b78284e3d414495b3df86d63d','be77a3474c65d6cf00316c4b5f0cbbe7','2c3580703ad597d20bfbcd222e5c2c66','/r/R4WWEYJQ',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('340f961b78284e3d414495b3df86d63d','59a1f98d452cf1c805006379399e9989','7cb1aab20dd8f38a5b8eddd2913eab5a','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('340f961b78284e3d414495b3df86d63d','1b6d5e52214d883842835840884c2dc8','5f7406d6b7a705e178f5d75282ad69b4','/r/R4WWEYJQ',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('340f961b78284e3d414495b3df86d63d','a69a007868b6ccad5243c721c538fd25','1f4806e4d1ee1c8e36b3bf8a4acffe97','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('9c7c957c2f8007705e0ef8e8740399be','c125fe698892ef55092306385f9456df','1bca1dab91bf7b42ac9e677c92266164','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('2afe6005427ab6b7c6b7116459ff082b','c125fe698892ef55092306385f9456df','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('55666ec28234713c7d3f08509142aacf','c125fe698892ef55092306385f9456df','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('a6646761b25dcea5946d5230ab4e35e5','c125fe698892ef55092306385f9456df','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('409cbbda329165aef479a6a84c24c571','c125fe698892ef55092306385f9456df','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('fad3fcc9862b8095071fe73b94825714','0fa243945296030fa255849b45aefad5','789bbfcc643c16e81566d7aa7e312d56','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('340f961b78284e3d414495b3df86d63d','0f1471d9731998f27002984726ee8b4f','2d72487f3341f9ed79e6746c36bd8b75','/r/R4WWEYJQ',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('55666ec28234713c7d3f08509142aacf','40b2bb57e368e990c0c5dc5179d8f59b','c3eb6b360e88b1e9d73842e3c8ff5368','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('9c7c957c2f8007705e0ef8e8740399be','45c1b159ccf3fb977ca66c8d91563185','0ad5d3042e8cfbe790d6dacdb11ee96c','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('35e4aaf8b5e3c5700c5a6580b35b80a8','7bd3e8ffc707cdf443c9e8d855b2098f','febe29107c22a25f24c5a433fd4cfa8a','/r/V8M8AXA6',8,2,1800000000.0);
INSERT INTO "receipts" VALUES('35e4aaf8b5e3c5700c5a6580b35b80a8','c39c34f8cc80205c01e1f32f868567b8','52fbef1fcc704a56dd79950bce867c6c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('9a7943220e171ac14653f11fba9397b1','b12b9c7eb0a694ea925837d633607228','da866580a93edb72f95169b764d9a7b6','',9,2,1800000000.0);
INSERT INTO "receipts" VALUES('2228482c05ef6dfc7b14622a23c09d3c','b12b9c7eb0a694ea925837d633607228','dbf7d68c8c79a35206ead5b47cf7aa5f','',10,2,1800000000.0);
INSERT INTO "receipts" VALUES('bcc404bea62fcc9b3781eeb37eb9535a','b12b9c7eb0a694ea925837d633607228','ad41e80686eff323d3f0c8a7baa8d7dd','',11,2,1800000000.0);
INSERT INTO "receipts" VALUES('890bb2666b8c036608b0aeae12953e61','b12b9c7eb0a694ea925837d633607228','71a4501af0fc67047c05d34c2d96810b','',12,2,1800000000.0);
INSERT INTO "receipts" VALUES('3f59074b6bb87d1059988ad85ee68982','b12b9c7eb0a694ea925837d633607228','d2871f20c95e0505b96b1ab6511bc273','',13,2,1800000000.0);
INSERT INTO "receipts" VALUES('a92979e47e8098e881fb8b888c973885','b12b9c7eb0a694ea925837d633607228','837d3e9fbe881851eb2544cff700cdc6','',14,2,1800000000.0);
INSERT INTO "receipts" VALUES('98a37a816414418fb86cce2e7c7dd472','b12b9c7eb0a694ea925837d633607228','641f94f318cd70844daa9ee277248a31','',15,2,1800000000.0);
INSERT INTO "receipts" VALUES('35e4aaf8b5e3c5700c5a6580b35b80a8','75c27417e7042a76ddc39e5a2287caab','67c2e694b94cd66700757264c6529cfd','/r/V8M8AXA6',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('9a7943220e171ac14653f11fba9397b1','d95da72e2eca70c307fd9ddb57de4072','451dc5b6d324707e5a1ef36ac13ec58c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('2228482c05ef6dfc7b14622a23c09d3c','d95da72e2eca70c307fd9ddb57de4072','95aa13508887d18ae802185321d55992','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('bcc404bea62fcc9b3781eeb37eb9535a','d95da72e2eca70c307fd9ddb57de4072','e80a894a1ddb4221afc544d620060b2a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('35e4aaf8b5e3c5700c5a6580b35b80a8','abbe9f0254592b6956e49383b2e16e24','5e77c4c2f79d5ae66cd764692dac1522','/r/V8M8AXA6',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('35e4aaf8b5e3c5700c5a6580b35b80a8','5821233985da59b47f81edf3a9a96679','46503bbe5c83b83ff6cb0765e70ad02a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('35e4aaf8b5e3c5700c5a6580b35b80a8','922c2ecf5ed801f03cdaa05d995dc5de','3866ddeaeb81dc173ab9cc6ec7f32161','/r/V8M8AXA6',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('9a7943220e171ac14653f11fba9397b1','8eeccb99c6bab3c6952e3fd7505537d3','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('2228482c05ef6dfc7b14622a23c09d3c','8eeccb99c6bab3c6952e3fd7505537d3','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('bcc404bea62fcc9b3781eeb37eb9535a','8eeccb99c6bab3c6952e3fd7505537d3','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('890bb2666b8c036608b0aeae12953e61','f156919e33c096b4c296c73c6345bbc1','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('3f59074b6bb87d1059988ad85ee68982','f156919e33c096b4c296c73c6345bbc1','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('a92979e47e8098e881fb8b888c973885','f156919e33c096b4c296c73c6345bbc1','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('35e4aaf8b5e3c5700c5a6580b35b80a8','029bd7916696562de0e20add26fbd43e','0fb86732d60c09e092106595214fe27e','/r/V8M8AXA6',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('35e4aaf8b5e3c5700c5a6580b35b80a8','dab130a6fe509d872037a3b4e5c5da39','8cc4c5c308a166be2df4712b8a2cb97f','/r/V8M8AXA6',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('35e4aaf8b5e3c5700c5a6580b35b80a8','36c75672aee0c72b5ebdb6091d5bac17','50b37ff21f5ba825b2695a2fe473e299','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('35e4aaf8b5e3c5700c5a6580b35b80a8','c2433cc2f6ae44db16ea5e0f087df210','83a99c4275cb4337cd2675447ac05791','/r/V8M8AXA6',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('9a7943220e171ac14653f11fba9397b1','af92e6abd0392d53fe423d13670c2974','b865990bc3e690069cd36ee1b6157812','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('2228482c05ef6dfc7b14622a23c09d3c','af92e6abd0392d53fe423d13670c2974','cefb802d47826759a59e9674a6c1d9cd','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('bcc404bea62fcc9b3781eeb37eb9535a','af92e6abd0392d53fe423d13670c2974','f5cebba8e0d9dbf6747eedbc4f1a0c54','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('35e4aaf8b5e3c5700c5a6580b35b80a8','a9b9edb0ca1a1055598d3e2b2b0e65f6','2d72487f3341f9ed79e6746c36bd8b75','/r/V8M8AXA6',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('35e4aaf8b5e3c5700c5a6580b35b80a8','5a8c0710708249ab805cc79e10c2244c','fbac60d4489b612061cf2b09834dba5e','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('35e4aaf8b5e3c5700c5a6580b35b80a8','c79e007670475e764f09fe211a52222d','d70bb1afead2d0667e48228878b9e1fa','/r/V8M8AXA6',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('890bb2666b8c036608b0aeae12953e61','e85f728e3a548ef6c5615f26c634655b','36a892efec3bcdfe9d2376e0c8eb8d0c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('2228482c05ef6dfc7b14622a23c09d3c','3f825704b521bb5b04a4ddaf2377cf12','26004b836180e1dbb5bba99183169c6b','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('bcc404bea62fcc9b3781eeb37eb9535a','73d809108434ac716f8ca74a116df1a7','304d760fd7f0ee3db9cabc1f66ce6acc','/r/V8M8AXA6/talk/everyone?from=1&grows=1#compose',NULL,2,1800000000.0);
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	code VARCHAR NOT NULL, 
	setup TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	edition INTEGER NOT NULL, 
	active_at DOUBLE NOT NULL, 
	asked_seat INTEGER, 
	asked_to_replace BOOLEAN NOT NULL, host_news VARCHAR, host_seen_at DOUBLE, asked_phone INTEGER, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT uq_rooms_code UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1,'R4WWEYJQ','{"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"cast":[{"id":"don","team":"mafia","abilities":{"seek":null}},{"id":"mafioso","team":"mafia"},{"id":"framer","team":"mafia","abilities":{"plant":null}},{"id":"recruiter","team":"mafia","abilities":{"recruit":1}},{"id":"yakuza","team":"yakuza"},{"id":"maniac","team":"solo","abilities":{"kill":null}},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"courtesan","team":"town","abilities":{"block":null}},{"id":"thief","team":"town","abilities":{"steal":null}},{"id":"sniper","team":"town","abilities":{"kill":1}},{"id":"kamikaze","team":"town","traits":["blast"]},{"id":"mayor","team":"town","traits":["second_vote"]},{"id":"drifter","team":"neutral","traits":["recruitable"]},{"id":"civilian","team":"town"}],"counts":null}',2,34,13,1800000000.0,NULL,0,NULL,1800000000.0,NULL);
INSERT INTO "rooms" VALUES(2,'V8M8AXA6','{"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","plant","check","seek","kill","recruit","manual"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"cast":[{"id":"don","team":"mafia","abilities":{"seek":null}},{"id":"mafioso","team":"mafia"},{"id":"framer","team":"mafia","abilities":{"plant":null}},{"id":"recruiter","team":"mafia","abilities":{"recruit":1}},{"id":"yakuza","team":"yakuza"},{"id":"maniac","team":"solo","abilities":{"kill":null}},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"courtesan","team":"town","abilities":{"block":null}},{"id":"thief","team":"town","abilities":{"steal":null}},{"id":"sniper","team":"town","abilities":{"kill":1}},{"id":"kamikaze","team":"town","traits":["blast"]},{"id":"mayor","team":"town","traits":["second_vote"]},{"id":"drifter","team":"neutral","traits":["recruitable"]},{"id":"civilian","team":"town"}],"counts":null}',2,24,17,1800000000.0,NULL,0,NULL,NULL,NULL);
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
INSERT INTO "seats" VALUES(1,1,1,'Hana','{"animal":"fox"}','mafia',0);
INSERT INTO "seats" VALUES(1,2,2,'Ann','{"animal":"wolf"}','town',1);
INSERT INTO "seats" VALUES(1,3,3,'Bob','{"animal":"owl"}','town',1);
INSERT INTO "seats" VALUES(1,4,4,'Cat','{"animal":"bear"}','town',1);
INSERT INTO "seats" VALUES(1,5,5,'Dan','{"animal":"lynx"}','town',1);
INSERT INTO "seats" VALUES(1,6,6,'Eve','{"animal":"raccoon"}','town',1);
INSERT INTO "seats" VALUES(1,7,7,'Fay','{"animal":"hare"}','town',1);
INSERT INTO "seats" VALUES(2,1,1,'Hana','{"animal":"fox"}',NULL,0);
INSERT INTO "seats" VALUES(2,2,2,'Ann','{"animal":"wolf"}',NULL,0);
INSERT INTO "seats" VALUES(2,3,3,'Bob','{"animal":"owl"}',NULL,0);
INSERT INTO "seats" VALUES(2,4,4,'Cat','{"animal":"bear"}',NULL,0);
INSERT INTO "seats" VALUES(2,5,5,'Dan','{"animal":"lynx"}',NULL,0);
INSERT INTO "seats" VALUES(2,6,6,'Eve','{"animal":"raccoon"}',NULL,0);
INSERT INTO "seats" VALUES(2,7,7,'Fay','{"animal":"hare"}',NULL,0);
INSERT INTO "seats" VALUES(3,1,9,'Ann','{"animal":"wolf"}','mafia',0);
INSERT INTO "seats" VALUES(3,2,10,'Bob','{"animal":"owl"}','town',1);
INSERT INTO "seats" VALUES(3,3,11,'Cat','{"animal":"bear"}','town',1);
INSERT INTO "seats" VALUES(3,4,12,'Dan','{"animal":"lynx"}','town',1);
INSERT INTO "seats" VALUES(3,5,13,'Eve','{"animal":"raccoon"}','town',1);
INSERT INTO "seats" VALUES(3,6,14,'Fay','{"animal":"hare"}','town',1);
INSERT INTO "seats" VALUES(3,7,15,'Gus','{"animal":"stag"}','town',1);
INSERT INTO "seats" VALUES(4,1,9,'Ann','{"animal":"wolf"}',NULL,0);
INSERT INTO "seats" VALUES(4,2,10,'Bob','{"animal":"owl"}',NULL,0);
INSERT INTO "seats" VALUES(4,3,11,'Cat','{"animal":"bear"}',NULL,0);
INSERT INTO "seats" VALUES(4,4,12,'Dan','{"animal":"lynx"}',NULL,0);
INSERT INTO "seats" VALUES(4,5,13,'Eve','{"animal":"raccoon"}',NULL,0);
INSERT INTO "seats" VALUES(4,6,14,'Fay','{"animal":"hare"}',NULL,0);
INSERT INTO "seats" VALUES(4,7,15,'Gus','{"animal":"stag"}',NULL,0);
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
