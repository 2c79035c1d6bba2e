BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
	state VARCHAR NOT NULL, bots_due DOUBLE, seed INTEGER DEFAULT '0' NOT NULL, hurried BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_host_id FOREIGN KEY(host_id) REFERENCES members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_games_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_games_room_id_number UNIQUE (room_id, number)
);
INSERT INTO "games" VALUES(1,1,1,1,1800000000.0,NULL,'town','{"format":1,"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Hana","animal":"fox"},"slot":0,"team":"mafia","rank":0,"uses":{},"fate":"executed"},{"number":2,"player":{"name":"Ann","animal":"wolf"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Bob","animal":"owl"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Cat","animal":"bear"},"slot":3,"team":"town","rank":3,"uses":{}},{"number":5,"player":{"name":"Dan","animal":"lynx"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Eve","animal":"raccoon"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Fay","animal":"hare"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"over","turn":3,"nights":1,"days":1,"quiet_phases":0,"outcome":"town","filings":[],"asked_again":false,"ballots":[],"draft":null,"stage":{},"step":0,"remarks":[],"opener":1,"host_gone":false,"deputy":0,"backing":{},"phones":[],"deadline":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[]}',NULL,1776630401191380941,0);
INSERT INTO "games" VALUES(2,1,2,1,1800000000.0,1800000120.0,NULL,'{"format":1,"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Hana","animal":"fox"},"slot":0,"team":"mafia","rank":0,"uses":{}},{"number":2,"player":{"name":"Ann","animal":"wolf"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Bob","animal":"owl"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Cat","animal":"bear"},"slot":3,"team":"town","rank":3,"uses":{},"note":{"signature":"doctor","text":"Watch the first seat"}},{"number":5,"player":{"name":"Dan","animal":"lynx"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Eve","animal":"raccoon"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Fay","animal":"hare"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"day","turn":2,"nights":1,"days":1,"quiet_phases":0,"outcome":null,"filings":[],"asked_again":false,"ballots":[{"voter":2,"target":1,"reason":"I checked"}],"draft":null,"stage":{},"step":1,"remarks":[],"opener":1,"host_gone":false,"deputy":0,"backing":{},"phones":[],"deadline":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[1800000120.0,1800000240.0]}',NULL,1776630401191380941,0);
INSERT INTO "games" VALUES(3,2,1,8,1800000000.0,NULL,'town','{"format":1,"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Ann","animal":"wolf"},"slot":0,"team":"mafia","rank":0,"uses":{},"fate":"executed"},{"number":2,"player":{"name":"Bob","animal":"owl"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Cat","animal":"bear"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Dan","animal":"lynx"},"slot":3,"team":"town","rank":3,"uses":{}},{"number":5,"player":{"name":"Eve","animal":"raccoon"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Fay","animal":"hare"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Gus","animal":"stag"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"over","turn":4,"nights":1,"days":1,"quiet_phases":0,"outcome":"town","filings":[],"asked_again":false,"ballots":[],"draft":null,"stage":{},"step":0,"remarks":[],"opener":1,"host_gone":false,"deputy":0,"backing":{},"phones":[],"deadline":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[]}',NULL,1776630401191380941,0);
INSERT INTO "games" VALUES(4,2,2,8,1800000000.0,1800003600.0,NULL,'{"format":1,"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Ann","animal":"wolf"},"slot":0,"team":"mafia","rank":0,"uses":{}},{"number":2,"player":{"name":"Bob","animal":"owl"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Cat","animal":"bear"},"slot":2,"team":"town","rank":2,"uses":{"protect":null},"marks":["spoke"]},{"number":4,"player":{"name":"Dan","animal":"lynx"},"slot":3,"team":"town","rank":3,"uses":{},"note":{"signature":"doctor","text":"Watch the first seat"}},{"number":5,"player":{"name":"Eve","animal":"raccoon"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Fay","animal":"hare"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Gus","animal":"stag"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"day","turn":3,"nights":1,"days":1,"quiet_phases":0,"outcome":null,"filings":[],"asked_again":false,"ballots":[{"voter":2,"target":1,"reason":"I checked"}],"draft":null,"stage":{},"step":1,"remarks":[],"opener":1,"host_gone":false,"deputy":0,"backing":{},"phones":[],"deadline":1800172800.0,"last_call":null,"paused_at":null,"reminder":1800165600.0,"batches":[1800003600.0,1800060000.0,1800116400.0]}',NULL,1776630401191380941,0);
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
INSERT INTO "people" VALUES(1,'EX1sM2yo6PJOs-MCheMN30vXtvw5MfmB','C4EGVB3FKASPC4WM');
INSERT INTO "people" VALUES(2,'eaCP588aBUluTXlvi9fhibgwL_TxL7Py','2SGGTSCZ8YYGDUMS');
INSERT INTO "people" VALUES(3,'-n8gtJj38YH0XoPPQ_3138XWf_LPZDtb','DKRN8TP9U62YKKZW');
INSERT INTO "people" VALUES(4,'L5mv52B5Hl82HGTmT1ymtkr6a1h4rTXm','E2YHBF226Q3XWN4D');
INSERT INTO "people" VALUES(5,'qQK3Zf96o6XaPwEYm3bLpSOU4BEB2EHA','69XQK6X7Q43U86K3');
INSERT INTO "people" VALUES(6,'1An0eFzJRcd0FeNGpnG-mPTNp1fKjPkV','C8WJGJQXT9ABFZ7D');
INSERT INTO "people" VALUES(7,'8TrgnxEuHk--Z0bzlkvabtjLICqmKPRX','JNZQJUUPMBJP4H8G');
INSERT INTO "people" VALUES(8,'-ME7O7IpVpXNDHfX25_ZI3FQmiRe5E56','DGT2ZS86M7EWM27U');
INSERT INTO "people" VALUES(9,'vbdlmZjO4sHXl3LiB7a603VUHS0aF8s9','K2MHE86R2376SW4Y');
INSERT INTO "people" VALUES(10,'SlwsDOFwtqxvHZAyXz1xjO1YlVBupiO4','4N4SY2KJVZQSG3U8');
INSERT INTO "people" VALUES(11,'jbuypcius_4Vj2IogQxD8kHSuN308kEq','RDPXGRFZCHEXHWTS');
INSERT INTO "people" VALUES(12,'o4_oGGgURuMZgxIYXbR3dT_a47u-zciG','4RXB5VXUXRGSG9J5');
INSERT INTO "people" VALUES(13,'5jNH7VyFZr9koeJwFKTZ9HLn_4q6iRgU','BNBC99EKN3CFE7JX');
INSERT INTO "people" VALUES(14,'i1hQ0XkSHTJIWouUM1AiLovqDm0NBqur','UN46HJZVGJMJMAST');
INSERT INTO "people" VALUES(15,'28Vdh09Ye4wzRoVzbQNZwFB6hxbeaV_c','P5H456KVM94ATQ57');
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
INSERT INTO "receipts" VALUES('ea3d5b8132d522638a0ce77adaa1d748','7bd3e8ffc707cdf443c9e8d855b2098f','febe29107c22a25f24c5a433fd4cfa8a','/r/EATU2CSA',1,1,1800000000.0);
INSERT INTO "receipts" VALUES('feab810a622f8cf15fc6afef7d81ee97','d7bcd679287c96efc407c968d43b6e44','da866580a93edb72f95169b764d9a7b6','',2,1,1800000000.0);
INSERT INTO "receipts" VALUES('e12e8be3b42b03efe5faeb452de53d8e','d7bcd679287c96efc407c968d43b6e44','dbf7d68c8c79a35206ead5b47cf7aa5f','',3,1,1800000000.0);
INSERT INTO "receipts" VALUES('e63802c12ab85aaff5b488fccb977fcb','d7bcd679287c96efc407c968d43b6e44','ad41e80686eff323d3f0c8a7baa8d7dd','',4,1,1800000000.0);
INSERT INTO "receipts" VALUES('b220dff519edf3590430e81691cc8c10','d7bcd679287c96efc407c968d43b6e44','71a4501af0fc67047c05d34c2d96810b','',5,1,1800000000.0);
INSERT INTO "receipts" VALUES('2e9ab441df0174ec7cfcf8651e39da9e','d7bcd679287c96efc407c968d43b6e44','d2871f20c95e0505b96b1ab6511bc273','',6,1,1800000000.0);
INSERT INTO "receipts" VALUES('c108ef682743a7ab0bbcada6659870de','d7bcd679287c96efc407c968d43b6e44','837d3e9fbe881851eb2544cff700cdc6','',7,1,1800000000.0);
INSERT INTO "receipts" VALUES('ea3d5b8132d522638a0ce77adaa1d748','855fb72eec718b3cc70aaa791fe52a8f','7f60d6f2af4a301a7f6db8d249b4fccd','/r/EATU2CSA',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('ea3d5b8132d522638a0ce77adaa1d748','a849fe16efbac5ff39f3b89068872d53','bf27ddefb7589da7e76d85c705e8b52e','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('feab810a622f8cf15fc6afef7d81ee97','dc6a1cef9033f6c4f4660fb7406594ba','360acdc115f5acfdf2ba720cb20033ce','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('e12e8be3b42b03efe5faeb452de53d8e','dc6a1cef9033f6c4f4660fb7406594ba','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('e63802c12ab85aaff5b488fccb977fcb','dc6a1cef9033f6c4f4660fb7406594ba','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('b220dff519edf3590430e81691cc8c10','dc6a1cef9033f6c4f4660fb7406594ba','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('2e9ab441df0174ec7cfcf8651e39da9e','dc6a1cef9033f6c4f4660fb7406594ba','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('c108ef682743a7ab0bbcada6659870de','dc6a1cef9033f6c4f4660fb7406594ba','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('ea3d5b8132d522638a0ce77adaa1d748','b8153f894d79c3d7d8a513e92db40db9','5e77c4c2f79d5ae66cd764692dac1522','/r/EATU2CSA',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('ea3d5b8132d522638a0ce77adaa1d748','f5d008b79f901ce74fcdfa393d7bbb04','78261439e56bf1182fab1a84af370568','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('feab810a622f8cf15fc6afef7d81ee97','f89a630a9ff3b341e774b32f40581a4a','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('e12e8be3b42b03efe5faeb452de53d8e','f89a630a9ff3b341e774b32f40581a4a','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('e63802c12ab85aaff5b488fccb977fcb','f89a630a9ff3b341e774b32f40581a4a','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('b220dff519edf3590430e81691cc8c10','f89a630a9ff3b341e774b32f40581a4a','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('2e9ab441df0174ec7cfcf8651e39da9e','f89a630a9ff3b341e774b32f40581a4a','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('ea3d5b8132d522638a0ce77adaa1d748','d98aac406166e8134871b0f42836b206','240fcbb852118fd0852e192805fd2757','/r/EATU2CSA',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('ea3d5b8132d522638a0ce77adaa1d748','62cd9ee0c729f4e0409d4c7007f79fa9','2c3580703ad597d20bfbcd222e5c2c66','/r/EATU2CSA',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('ea3d5b8132d522638a0ce77adaa1d748','e7ff3f837c3cea941988d1c28fe3058b','7cb1aab20dd8f38a5b8eddd2913eab5a','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('ea3d5b8132d522638a0ce77adaa1d748','6aadd9d7ef9ec3bc45812ac05bc105f9','5f7406d6b7a705e178f5d75282ad69b4','/r/EATU2CSA',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('ea3d5b8132d522638a0ce77adaa1d748','3efb02982b106ef770264c2866ab32af','1f4806e4d1ee1c8e36b3bf8a4acffe97','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('feab810a622f8cf15fc6afef7d81ee97','d8b463e296128e4a054183c6407d45cc','1bca1dab91bf7b42ac9e677c92266164','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('e12e8be3b42b03efe5faeb452de53d8e','d8b463e296128e4a054183c6407d45cc','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('e63802c12ab85aaff5b488fccb977fcb','d8b463e296128e4a054183c6407d45cc','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('b220dff519edf3590430e81691cc8c10','d8b463e296128e4a054183c6407d45cc','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('2e9ab441df0174ec7cfcf8651e39da9e','d8b463e296128e4a054183c6407d45cc','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('c108ef682743a7ab0bbcada6659870de','a849fe16efbac5ff39f3b89068872d53','789bbfcc643c16e81566d7aa7e312d56','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('ea3d5b8132d522638a0ce77adaa1d748','a2b74bb3d9e26f0780b821156b450549','2d72487f3341f9ed79e6746c36bd8b75','/r/EATU2CSA',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('e63802c12ab85aaff5b488fccb977fcb','8127c22102074e213c61da8c287b83b8','c3eb6b360e88b1e9d73842e3c8ff5368','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('feab810a622f8cf15fc6afef7d81ee97','f5d008b79f901ce74fcdfa393d7bbb04','0ad5d3042e8cfbe790d6dacdb11ee96c','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('7dc912a8271b1902c5df9a9a9d2cb222','7bd3e8ffc707cdf443c9e8d855b2098f','febe29107c22a25f24c5a433fd4cfa8a','/r/SU39BJ2W',8,2,1800000000.0);
INSERT INTO "receipts" VALUES('7dc912a8271b1902c5df9a9a9d2cb222','13bede47c29ffeb435db1954b08a89de','52fbef1fcc704a56dd79950bce867c6c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('5b3a3812155d3d28e5f206cd1e3f6f2c','9c7d1ccb3920212d6cdd2839c3aaedb2','da866580a93edb72f95169b764d9a7b6','',9,2,1800000000.0);
INSERT INTO "receipts" VALUES('15bb29b2196aa5180fba5eb3e551656e','9c7d1ccb3920212d6cdd2839c3aaedb2','dbf7d68c8c79a35206ead5b47cf7aa5f','',10,2,1800000000.0);
INSERT INTO "receipts" VALUES('5bdb0cbe6f2df19c881f04cf4919ee5f','9c7d1ccb3920212d6cdd2839c3aaedb2','ad41e80686eff323d3f0c8a7baa8d7dd','',11,2,1800000000.0);
INSERT INTO "receipts" VALUES('fa48f61c805973df3d53264964f83a20','9c7d1ccb3920212d6cdd2839c3aaedb2','71a4501af0fc67047c05d34c2d96810b','',12,2,1800000000.0);
INSERT INTO "receipts" VALUES('661381e6e777d3b9180a43778e0a2ecc','9c7d1ccb3920212d6cdd2839c3aaedb2','d2871f20c95e0505b96b1ab6511bc273','',13,2,1800000000.0);
INSERT INTO "receipts" VALUES('6ac10c942ec09ac3ccc46de283ec8047','9c7d1ccb3920212d6cdd2839c3aaedb2','837d3e9fbe881851eb2544cff700cdc6','',14,2,1800000000.0);
INSERT INTO "receipts" VALUES('03602af7fa907b14b3769ef67a7f7926','9c7d1ccb3920212d6cdd2839c3aaedb2','641f94f318cd70844daa9ee277248a31','',15,2,1800000000.0);
INSERT INTO "receipts" VALUES('7dc912a8271b1902c5df9a9a9d2cb222','81f28bf88162bf6ce6a7706569d461f1','67c2e694b94cd66700757264c6529cfd','/r/SU39BJ2W',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('5b3a3812155d3d28e5f206cd1e3f6f2c','27ef3a2cf19280918fe7187b7d115a53','451dc5b6d324707e5a1ef36ac13ec58c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('15bb29b2196aa5180fba5eb3e551656e','27ef3a2cf19280918fe7187b7d115a53','95aa13508887d18ae802185321d55992','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('5bdb0cbe6f2df19c881f04cf4919ee5f','27ef3a2cf19280918fe7187b7d115a53','e80a894a1ddb4221afc544d620060b2a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7dc912a8271b1902c5df9a9a9d2cb222','5615b9279591231aeb9b6faa70af55bf','5e77c4c2f79d5ae66cd764692dac1522','/r/SU39BJ2W',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7dc912a8271b1902c5df9a9a9d2cb222','e20a1be8541ac572d8387fb3f4b3fcfb','46503bbe5c83b83ff6cb0765e70ad02a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7dc912a8271b1902c5df9a9a9d2cb222','6957c4da06971bd1567dbd452c8a6b70','3866ddeaeb81dc173ab9cc6ec7f32161','/r/SU39BJ2W',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('5b3a3812155d3d28e5f206cd1e3f6f2c','0f8d2c2f5705bd2bd7bb5e4c53927a02','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('15bb29b2196aa5180fba5eb3e551656e','0f8d2c2f5705bd2bd7bb5e4c53927a02','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('5bdb0cbe6f2df19c881f04cf4919ee5f','0f8d2c2f5705bd2bd7bb5e4c53927a02','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('fa48f61c805973df3d53264964f83a20','6226220872095e212b871fdb9417caa6','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('661381e6e777d3b9180a43778e0a2ecc','6226220872095e212b871fdb9417caa6','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('6ac10c942ec09ac3ccc46de283ec8047','6226220872095e212b871fdb9417caa6','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7dc912a8271b1902c5df9a9a9d2cb222','daef736d25ae1f3a6682d13417838fbf','0fb86732d60c09e092106595214fe27e','/r/SU39BJ2W',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7dc912a8271b1902c5df9a9a9d2cb222','38f9825222568d2d58b2c0e4356daa1c','8cc4c5c308a166be2df4712b8a2cb97f','/r/SU39BJ2W',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7dc912a8271b1902c5df9a9a9d2cb222','f1867f3fa9713c91f9c71af2655e13b4','50b37ff21f5ba825b2695a2fe473e299','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7dc912a8271b1902c5df9a9a9d2cb222','01d85689040aeda3094173ab71eaf20b','83a99c4275cb4337cd2675447ac05791','/r/SU39BJ2W',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('5b3a3812155d3d28e5f206cd1e3f6f2c','b6e9f6711a980ba533126609699879b9','b865990bc3e690069cd36ee1b6157812','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('15bb29b2196aa5180fba5eb3e551656e','b6e9f6711a980ba533126609699879b9','cefb802d47826759a59e9674a6c1d9cd','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('5bdb0cbe6f2df19c881f04cf4919ee5f','b6e9f6711a980ba533126609699879b9','f5cebba8e0d9dbf6747eedbc4f1a0c54','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7dc912a8271b1902c5df9a9a9d2cb222','5d7cc5ea95b500a11cc6fd82a3381d5c','2d72487f3341f9ed79e6746c36bd8b75','/r/SU39BJ2W',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7dc912a8271b1902c5df9a9a9d2cb222','4e8e01d5ae3d247b4e4da3e7a25ee151','fbac60d4489b612061cf2b09834dba5e','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7dc912a8271b1902c5df9a9a9d2cb222','d6e0652494a3f15c6fb9a231015bf58a','d70bb1afead2d0667e48228878b9e1fa','/r/SU39BJ2W',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('fa48f61c805973df3d53264964f83a20','61f2542120586091ceced9606c92002e','36a892efec3bcdfe9d2376e0c8eb8d0c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('15bb29b2196aa5180fba5eb3e551656e','e5f00642b2434084c4dc41f2adcaf4a0','26004b836180e1dbb5bba99183169c6b','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('5bdb0cbe6f2df19c881f04cf4919ee5f','e7bd796d54314482aef7e8d6f48263f7','304d760fd7f0ee3db9cabc1f66ce6acc','/r/SU39BJ2W/talk/everyone?from=1&grows=1#compose',NULL,2,1800000000.0);
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	code VARCHAR NOT NULL, 
	setup TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	edition INTEGER NOT NULL, 
	active_at DOUBLE NOT NULL, 
	asked_seat INTEGER, 
	asked_to_replace BOOLEAN NOT NULL, host_news VARCHAR, host_seen_at DOUBLE, asked_phone INTEGER, practice BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT uq_rooms_code UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1,'EATU2CSA','{"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"cast":[{"id":"don","team":"mafia","abilities":{"seek":null}},{"id":"mafioso","team":"mafia"},{"id":"framer","team":"mafia","abilities":{"plant":null}},{"id":"recruiter","team":"mafia","abilities":{"recruit":1}},{"id":"lawyer","team":"mafia","abilities":{"disguise":null}},{"id":"yakuza","team":"yakuza"},{"id":"maniac","team":"solo","abilities":{"kill":null}},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"courtesan","team":"town","abilities":{"block":null}},{"id":"thief","team":"town","abilities":{"steal":null}},{"id":"sniper","team":"town","abilities":{"kill":1}},{"id":"kamikaze","team":"town","traits":["blast"]},{"id":"mayor","team":"town","traits":["second_vote"]},{"id":"bodyguard","team":"town","abilities":{"guard":null}},{"id":"tracker","team":"town","abilities":{"track":null}},{"id":"sergeant","team":"town","traits":["heir"]},{"id":"mason","team":"town","traits":["lodge"]},{"id":"drifter","team":"neutral","traits":["recruitable"]},{"id":"jester","team":"neutral","traits":["jest"]},{"id":"civilian","team":"town"}],"counts":{"commissar":1,"doctor":1,"yakuza":0,"mafioso":1,"civilian":3}}',2,36,15,1800000000.0,NULL,0,NULL,1800000000.0,NULL,0);
INSERT INTO "rooms" VALUES(2,'SU39BJ2W','{"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false},"cast":[{"id":"don","team":"mafia","abilities":{"seek":null}},{"id":"mafioso","team":"mafia"},{"id":"framer","team":"mafia","abilities":{"plant":null}},{"id":"recruiter","team":"mafia","abilities":{"recruit":1}},{"id":"lawyer","team":"mafia","abilities":{"disguise":null}},{"id":"yakuza","team":"yakuza"},{"id":"maniac","team":"solo","abilities":{"kill":null}},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"courtesan","team":"town","abilities":{"block":null}},{"id":"thief","team":"town","abilities":{"steal":null}},{"id":"sniper","team":"town","abilities":{"kill":1}},{"id":"kamikaze","team":"town","traits":["blast"]},{"id":"mayor","team":"town","traits":["second_vote"]},{"id":"bodyguard","team":"town","abilities":{"guard":null}},{"id":"tracker","team":"town","abilities":{"track":null}},{"id":"sergeant","team":"town","traits":["heir"]},{"id":"mason","team":"town","traits":["lodge"]},{"id":"drifter","team":"neutral","traits":["recruitable"]},{"id":"jester","team":"neutral","traits":["jest"]},{"id":"civilian","team":"town"}],"counts":{"commissar":1,"doctor":1,"yakuza":0,"mafioso":1,"civilian":3}}',2,26,19,1800000000.0,NULL,0,NULL,NULL,NULL,0);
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
CREATE INDEX ix_games_bots_due ON games (bots_due);
COMMIT;
