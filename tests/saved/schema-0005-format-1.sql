BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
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
INSERT INTO "games" VALUES(1,1,1,1,1800000000.0,NULL,'town','{"format":1,"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false,"seats":0,"zone":"","hour":null,"team_names":[]},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Hana","animal":"fox"},"slot":0,"team":"mafia","rank":0,"uses":{},"fate":"executed"},{"number":2,"player":{"name":"Ann","animal":"wolf"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Bob","animal":"owl"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Cat","animal":"bear"},"slot":3,"team":"town","rank":3,"uses":{}},{"number":5,"player":{"name":"Dan","animal":"lynx"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Eve","animal":"raccoon"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Fay","animal":"hare"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"over","turn":3,"nights":1,"days":1,"quiet_phases":0,"outcome":"town","filings":[],"asked_again":false,"ballots":[],"draft":null,"stage":{},"step":0,"remarks":[],"opener":1,"host_gone":false,"deputy":0,"backing":{},"phones":[],"bookings":[],"deadline":null,"promised":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[]}',NULL,1776630401191380941,0);
INSERT INTO "games" VALUES(2,1,2,1,1800000000.0,1800000120.0,NULL,'{"format":1,"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false,"seats":0,"zone":"","hour":null,"team_names":[]},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Hana","animal":"fox"},"slot":0,"team":"mafia","rank":0,"uses":{}},{"number":2,"player":{"name":"Ann","animal":"wolf"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Bob","animal":"owl"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Cat","animal":"bear"},"slot":3,"team":"town","rank":3,"uses":{},"note":{"signature":"doctor","text":"Watch the first seat"}},{"number":5,"player":{"name":"Dan","animal":"lynx"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Eve","animal":"raccoon"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Fay","animal":"hare"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"day","turn":2,"nights":1,"days":1,"quiet_phases":0,"outcome":null,"filings":[],"asked_again":false,"ballots":[{"voter":2,"target":1,"reason":"I checked"}],"draft":null,"stage":{},"step":1,"remarks":[],"opener":1,"host_gone":false,"deputy":0,"backing":{},"phones":[],"bookings":[],"deadline":null,"promised":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[1800000120.0,1800000240.0]}',NULL,1776630401191380941,0);
INSERT INTO "games" VALUES(3,2,1,8,1800000000.0,NULL,'town','{"format":1,"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false,"seats":0,"zone":"","hour":null,"team_names":[]},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Ann","animal":"wolf"},"slot":0,"team":"mafia","rank":0,"uses":{},"fate":"executed"},{"number":2,"player":{"name":"Bob","animal":"owl"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Cat","animal":"bear"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Dan","animal":"lynx"},"slot":3,"team":"town","rank":3,"uses":{}},{"number":5,"player":{"name":"Eve","animal":"raccoon"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Fay","animal":"hare"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Gus","animal":"stag"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"over","turn":4,"nights":1,"days":1,"quiet_phases":0,"outcome":"town","filings":[],"asked_again":false,"ballots":[],"draft":null,"stage":{},"step":0,"remarks":[],"opener":1,"host_gone":false,"deputy":0,"backing":{},"phones":[],"bookings":[],"deadline":null,"promised":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[]}',NULL,1776630401191380941,0);
INSERT INTO "games" VALUES(4,2,2,8,1800000000.0,1800003600.0,NULL,'{"format":1,"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false,"seats":0,"zone":"","hour":null,"team_names":[]},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Ann","animal":"wolf"},"slot":0,"team":"mafia","rank":0,"uses":{}},{"number":2,"player":{"name":"Bob","animal":"owl"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Cat","animal":"bear"},"slot":2,"team":"town","rank":2,"uses":{"protect":null},"marks":["spoke"]},{"number":4,"player":{"name":"Dan","animal":"lynx"},"slot":3,"team":"town","rank":3,"uses":{},"note":{"signature":"doctor","text":"Watch the first seat"}},{"number":5,"player":{"name":"Eve","animal":"raccoon"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Fay","animal":"hare"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Gus","animal":"stag"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"day","turn":3,"nights":1,"days":1,"quiet_phases":0,"outcome":null,"filings":[],"asked_again":false,"ballots":[{"voter":2,"target":1,"reason":"I checked"}],"draft":null,"stage":{},"step":1,"remarks":[],"opener":1,"host_gone":false,"deputy":0,"backing":{},"phones":[],"bookings":[],"deadline":1800172800.0,"promised":null,"last_call":null,"paused_at":null,"reminder":1800165600.0,"batches":[1800003600.0,1800060000.0,1800116400.0]}',NULL,1776630401191380941,0);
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
	ticket_replaces BOOLEAN NOT NULL, departure VARCHAR, phone_id INTEGER, handed_in VARCHAR, watching BOOLEAN DEFAULT '0' NOT NULL, offer INTEGER, 
	CONSTRAINT pk_members PRIMARY KEY (id), 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT fk_members_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_members_room_id_person_id UNIQUE (room_id, person_id), 
	CONSTRAINT uq_members_ticket UNIQUE (ticket)
);
INSERT INTO "members" VALUES(1,1,1,'Hana','{"animal":"fox"}',0,1,1,0,1,'player',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "members" VALUES(2,1,2,'Ann','{"animal":"wolf"}',0,0,1,0,2,'player',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "members" VALUES(3,1,3,'Bob','{"animal":"owl"}',0,0,1,0,3,'player',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "members" VALUES(4,1,4,'Cat','{"animal":"bear"}',0,0,1,0,4,'player',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "members" VALUES(5,1,5,'Dan','{"animal":"lynx"}',0,0,1,0,5,'player',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "members" VALUES(6,1,6,'Eve','{"animal":"raccoon"}',0,0,1,0,6,'player',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "members" VALUES(7,1,7,'Fay','{"animal":"hare"}',0,0,1,0,7,'player',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "members" VALUES(8,2,8,'Hana','{"animal":"fox"}',0,1,1,0,NULL,'referee',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "members" VALUES(9,2,9,'Ann','{"animal":"wolf"}',0,0,1,0,1,'player',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "members" VALUES(10,2,10,'Bob','{"animal":"owl"}',0,0,1,0,2,'player',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "members" VALUES(11,2,11,'Cat','{"animal":"bear"}',0,0,1,0,3,'player',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "members" VALUES(12,2,12,'Dan','{"animal":"lynx"}',0,0,1,0,4,'player',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "members" VALUES(13,2,13,'Eve','{"animal":"raccoon"}',0,0,1,0,5,'player',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "members" VALUES(14,2,14,'Fay','{"animal":"hare"}',0,0,1,0,6,'player',NULL,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "members" VALUES(15,2,15,'Gus','{"animal":"stag"}',0,0,1,0,7,'player',NULL,0,NULL,NULL,NULL,0,NULL);
CREATE TABLE people (
	id INTEGER NOT NULL, 
	token VARCHAR NOT NULL, 
	recovery_code VARCHAR NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT uq_people_recovery_code UNIQUE (recovery_code), 
	CONSTRAINT uq_people_token UNIQUE (token)
);
INSERT INTO "people" VALUES(1,'MIy4p33A4j7eyBWYFXncWDuhdhsi7xPN','TDU6Z9F9J8Q5H27Y');
INSERT INTO "people" VALUES(2,'DKltm8B-IFaEk7mRCa6UPUkgN9YGUQO8','7AFE7QEK27HWNJTQ');
INSERT INTO "people" VALUES(3,'n4xWFu6RA5Y2bL9_Jp8Te-X_VJjUYb2U','P63A9UZTHSGU7GUZ');
INSERT INTO "people" VALUES(4,'9EXgtXduPztYPaDnKWKy6UESQTDNJf1u','8RWSGNDKRVWNQQ8S');
INSERT INTO "people" VALUES(5,'IR_cR-mIA7uGCl9ZuVfDpbpvU9Prox4C','T4AZFU4H97TJCEWA');
INSERT INTO "people" VALUES(6,'OxyoTjGeVbDkbGWn-pc8gMd75PZ7gH5v','5KRDGBA8SNMQXPCU');
INSERT INTO "people" VALUES(7,'E78be66ORomMiuWJ1H7LQXYNwlaO1cgM','EXPVHC5YN5FF4CDQ');
INSERT INTO "people" VALUES(8,'0TYdGsCeqSENdxfpZCJc--PgPQsUxe_4','WY98STCTZSDCAD5Q');
INSERT INTO "people" VALUES(9,'jQVk6Z-PzOAHCKoxMsPMF5n618m3wLKj','Y22S7N98N69X26EX');
INSERT INTO "people" VALUES(10,'rUuA-aISuzkjNKBPRDULPryVFg-MpOck','HANTMTCXFQ6PJQCW');
INSERT INTO "people" VALUES(11,'2b5tG3TotJ2W3rjcyv4jiKxviw5nmvLK','CK2XVYFAGT96C28B');
INSERT INTO "people" VALUES(12,'omnqUsR9dCH0TCnxohCZkDKz2fkA0sIW','3DNRU6BMRWX35HMA');
INSERT INTO "people" VALUES(13,'8-dsBYZoCp3VUuaVN9n78l_wP4xSgKyh','NTETBYRU9V27T9C9');
INSERT INTO "people" VALUES(14,'Z9dxV0aR1zN4087yKWHGvqKv6YfxXHU1','XWHZE2H8V52S8PR2');
INSERT INTO "people" VALUES(15,'5bWIMBS8vRuwOO6cK5h-utEEaKDPp8mV','H9NEWX4TSUJU32HA');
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
CREATE TABLE readers (
	game_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	CONSTRAINT pk_readers PRIMARY KEY (game_id, person_id), 
	CONSTRAINT fk_readers_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_readers_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_readers_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "readers" VALUES(1,1,1,1);
INSERT INTO "readers" VALUES(1,2,2,2);
INSERT INTO "readers" VALUES(1,3,3,3);
INSERT INTO "readers" VALUES(1,4,4,4);
INSERT INTO "readers" VALUES(1,5,5,5);
INSERT INTO "readers" VALUES(1,6,6,6);
INSERT INTO "readers" VALUES(1,7,7,7);
INSERT INTO "readers" VALUES(3,8,0,8);
INSERT INTO "readers" VALUES(3,9,1,9);
INSERT INTO "readers" VALUES(3,10,2,10);
INSERT INTO "readers" VALUES(3,11,3,11);
INSERT INTO "readers" VALUES(3,12,4,12);
INSERT INTO "readers" VALUES(3,13,5,13);
INSERT INTO "readers" VALUES(3,14,6,14);
INSERT INTO "readers" VALUES(3,15,7,15);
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
INSERT INTO "receipts" VALUES('f594002a2b18de136615ce9e02428eb8','7bd3e8ffc707cdf443c9e8d855b2098f','febe29107c22a25f24c5a433fd4cfa8a','/r/BNY7QYGR',1,1,1800000000.0);
INSERT INTO "receipts" VALUES('62ee099e1154eb88102292028464b25a','81eaccc030564ddc087b061bc0e3d3f4','da866580a93edb72f95169b764d9a7b6','',2,1,1800000000.0);
INSERT INTO "receipts" VALUES('76e29da8b69e0a85da95c6be2cf741aa','81eaccc030564ddc087b061bc0e3d3f4','dbf7d68c8c79a35206ead5b47cf7aa5f','',3,1,1800000000.0);
INSERT INTO "receipts" VALUES('554c216a7ebc6d4e86d18e808360f752','81eaccc030564ddc087b061bc0e3d3f4','ad41e80686eff323d3f0c8a7baa8d7dd','',4,1,1800000000.0);
INSERT INTO "receipts" VALUES('472271cba4a7438f3cc97c310b9ff438','81eaccc030564ddc087b061bc0e3d3f4','71a4501af0fc67047c05d34c2d96810b','',5,1,1800000000.0);
INSERT INTO "receipts" VALUES('44634e8c3ceb4ac02653bf9f50d273cf','81eaccc030564ddc087b061bc0e3d3f4','d2871f20c95e0505b96b1ab6511bc273','',6,1,1800000000.0);
INSERT INTO "receipts" VALUES('38fb5ed2e1559ddfaa285b0f93dbf397','81eaccc030564ddc087b061bc0e3d3f4','837d3e9fbe881851eb2544cff700cdc6','',7,1,1800000000.0);
INSERT INTO "receipts" VALUES('f594002a2b18de136615ce9e02428eb8','17f2e7a915b60564b221a0925f8f4a47','7f60d6f2af4a301a7f6db8d249b4fccd','/r/BNY7QYGR',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('f594002a2b18de136615ce9e02428eb8','86758b993cba729beba0e5633dde9017','bf27ddefb7589da7e76d85c705e8b52e','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('62ee099e1154eb88102292028464b25a','43b9a6c9bb5f6126c992a480d08f8876','360acdc115f5acfdf2ba720cb20033ce','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('76e29da8b69e0a85da95c6be2cf741aa','43b9a6c9bb5f6126c992a480d08f8876','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('554c216a7ebc6d4e86d18e808360f752','43b9a6c9bb5f6126c992a480d08f8876','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('472271cba4a7438f3cc97c310b9ff438','43b9a6c9bb5f6126c992a480d08f8876','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('44634e8c3ceb4ac02653bf9f50d273cf','43b9a6c9bb5f6126c992a480d08f8876','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('38fb5ed2e1559ddfaa285b0f93dbf397','43b9a6c9bb5f6126c992a480d08f8876','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('f594002a2b18de136615ce9e02428eb8','3c34b1d967c21ad07f2450a8b1d69cb4','5e77c4c2f79d5ae66cd764692dac1522','/r/BNY7QYGR',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('f594002a2b18de136615ce9e02428eb8','406124a3aa4f3f1faa84c775b53aac54','78261439e56bf1182fab1a84af370568','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('62ee099e1154eb88102292028464b25a','678cca9e24e5004f3e2b0d582f08e148','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('76e29da8b69e0a85da95c6be2cf741aa','678cca9e24e5004f3e2b0d582f08e148','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('554c216a7ebc6d4e86d18e808360f752','678cca9e24e5004f3e2b0d582f08e148','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('472271cba4a7438f3cc97c310b9ff438','678cca9e24e5004f3e2b0d582f08e148','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('44634e8c3ceb4ac02653bf9f50d273cf','678cca9e24e5004f3e2b0d582f08e148','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('f594002a2b18de136615ce9e02428eb8','9572439275b0ce6bf367bd436b5d2378','240fcbb852118fd0852e192805fd2757','/r/BNY7QYGR',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('f594002a2b18de136615ce9e02428eb8','a660942b3b7b2d8a814456ce50f669ce','2c3580703ad597d20bfbcd222e5c2c66','/r/BNY7QYGR',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('f594002a2b18de136615ce9e02428eb8','2c08442181d265cb3bf1eecfa12b15aa','7cb1aab20dd8f38a5b8eddd2913eab5a','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('f594002a2b18de136615ce9e02428eb8','c1cdb5267c25ff190cfaeecca5b2af65','5f7406d6b7a705e178f5d75282ad69b4','/r/BNY7QYGR',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('f594002a2b18de136615ce9e02428eb8','5fe1606ab3c173ad2a859246ee1a80bb','1f4806e4d1ee1c8e36b3bf8a4acffe97','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('62ee099e1154eb88102292028464b25a','25cb5d6bac61f366175908df6c808cb5','1bca1dab91bf7b42ac9e677c92266164','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('76e29da8b69e0a85da95c6be2cf741aa','25cb5d6bac61f366175908df6c808cb5','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('554c216a7ebc6d4e86d18e808360f752','25cb5d6bac61f366175908df6c808cb5','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('472271cba4a7438f3cc97c310b9ff438','25cb5d6bac61f366175908df6c808cb5','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('44634e8c3ceb4ac02653bf9f50d273cf','25cb5d6bac61f366175908df6c808cb5','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('38fb5ed2e1559ddfaa285b0f93dbf397','86758b993cba729beba0e5633dde9017','789bbfcc643c16e81566d7aa7e312d56','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('f594002a2b18de136615ce9e02428eb8','cfc32c95ea02f6ac136c844d1bce1fca','2d72487f3341f9ed79e6746c36bd8b75','/r/BNY7QYGR',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('554c216a7ebc6d4e86d18e808360f752','f259d53c344a92b57bbdc3d30bfd802a','c3eb6b360e88b1e9d73842e3c8ff5368','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('62ee099e1154eb88102292028464b25a','406124a3aa4f3f1faa84c775b53aac54','0ad5d3042e8cfbe790d6dacdb11ee96c','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('b12c8cf4f26698f7983d4003a9a98b74','7bd3e8ffc707cdf443c9e8d855b2098f','febe29107c22a25f24c5a433fd4cfa8a','/r/8GSMRZW4',8,2,1800000000.0);
INSERT INTO "receipts" VALUES('b12c8cf4f26698f7983d4003a9a98b74','e676a8c2e90378633bf785270881ad0d','52fbef1fcc704a56dd79950bce867c6c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('f03abef4702e427a8f7c5e0bd0542bc8','f6bea3ffe9d403b04c8a37d51a1cb5b6','da866580a93edb72f95169b764d9a7b6','',9,2,1800000000.0);
INSERT INTO "receipts" VALUES('06324d30d609f9a621ef14cedf88712f','f6bea3ffe9d403b04c8a37d51a1cb5b6','dbf7d68c8c79a35206ead5b47cf7aa5f','',10,2,1800000000.0);
INSERT INTO "receipts" VALUES('a74dffbf92e4768764211d8524328d5d','f6bea3ffe9d403b04c8a37d51a1cb5b6','ad41e80686eff323d3f0c8a7baa8d7dd','',11,2,1800000000.0);
INSERT INTO "receipts" VALUES('14e065b5e05bee3435644f4fcefc5377','f6bea3ffe9d403b04c8a37d51a1cb5b6','71a4501af0fc67047c05d34c2d96810b','',12,2,1800000000.0);
INSERT INTO "receipts" VALUES('4a51e6dee9ba70dd01eda06785d00341','f6bea3ffe9d403b04c8a37d51a1cb5b6','d2871f20c95e0505b96b1ab6511bc273','',13,2,1800000000.0);
INSERT INTO "receipts" VALUES('11d68c247e2a4331a3082cf0291b5cc7','f6bea3ffe9d403b04c8a37d51a1cb5b6','837d3e9fbe881851eb2544cff700cdc6','',14,2,1800000000.0);
INSERT INTO "receipts" VALUES('b116635ae8a8a9a9d26dae50187ccbc6','f6bea3ffe9d403b04c8a37d51a1cb5b6','641f94f318cd70844daa9ee277248a31','',15,2,1800000000.0);
INSERT INTO "receipts" VALUES('b12c8cf4f26698f7983d4003a9a98b74','24aa95f99e76f59d42be3a426e82ee41','67c2e694b94cd66700757264c6529cfd','/r/8GSMRZW4',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('f03abef4702e427a8f7c5e0bd0542bc8','4256a0b621b18f066442115417195949','451dc5b6d324707e5a1ef36ac13ec58c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('06324d30d609f9a621ef14cedf88712f','4256a0b621b18f066442115417195949','95aa13508887d18ae802185321d55992','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('a74dffbf92e4768764211d8524328d5d','4256a0b621b18f066442115417195949','e80a894a1ddb4221afc544d620060b2a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('b12c8cf4f26698f7983d4003a9a98b74','9fd32c82a4bbf83429fd4bf8b985666b','5e77c4c2f79d5ae66cd764692dac1522','/r/8GSMRZW4',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('b12c8cf4f26698f7983d4003a9a98b74','8a34129dfd55d7c7c1e5b09e32c53f11','996e752640808e1c2dcf11fca648ef16','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('b12c8cf4f26698f7983d4003a9a98b74','b22bbedfc60aad478e87bdf3da7729ba','3866ddeaeb81dc173ab9cc6ec7f32161','/r/8GSMRZW4',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('f03abef4702e427a8f7c5e0bd0542bc8','b50313f929db3753e7e3b987d265c049','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('06324d30d609f9a621ef14cedf88712f','b50313f929db3753e7e3b987d265c049','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('a74dffbf92e4768764211d8524328d5d','b50313f929db3753e7e3b987d265c049','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('14e065b5e05bee3435644f4fcefc5377','ff40474e55ce0c8268833feea8a49e51','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('4a51e6dee9ba70dd01eda06785d00341','ff40474e55ce0c8268833feea8a49e51','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('11d68c247e2a4331a3082cf0291b5cc7','ff40474e55ce0c8268833feea8a49e51','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('b12c8cf4f26698f7983d4003a9a98b74','98f9bf9274b5d3da40a8dfbc34f8dc75','0fb86732d60c09e092106595214fe27e','/r/8GSMRZW4',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('b12c8cf4f26698f7983d4003a9a98b74','309089eb9fd8d3e9f95c3eb4ed543138','8cc4c5c308a166be2df4712b8a2cb97f','/r/8GSMRZW4',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('b12c8cf4f26698f7983d4003a9a98b74','c774a5e380f7d92c3f3561c85891b4a9','50b37ff21f5ba825b2695a2fe473e299','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('b12c8cf4f26698f7983d4003a9a98b74','f972889122387af8ad24d6205006aa30','83a99c4275cb4337cd2675447ac05791','/r/8GSMRZW4',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('f03abef4702e427a8f7c5e0bd0542bc8','b4be78d4a6f1e9f8a334203d956a444a','b865990bc3e690069cd36ee1b6157812','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('06324d30d609f9a621ef14cedf88712f','b4be78d4a6f1e9f8a334203d956a444a','cefb802d47826759a59e9674a6c1d9cd','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('a74dffbf92e4768764211d8524328d5d','b4be78d4a6f1e9f8a334203d956a444a','f5cebba8e0d9dbf6747eedbc4f1a0c54','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('b12c8cf4f26698f7983d4003a9a98b74','0caefa68c85a529160353516d718eba7','2d72487f3341f9ed79e6746c36bd8b75','/r/8GSMRZW4',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('b12c8cf4f26698f7983d4003a9a98b74','aef522247d156981135611c2b23286d4','4c6f2a99175a6d9d2bd0573245d151e3','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('b12c8cf4f26698f7983d4003a9a98b74','99effdb859d62ca14231a8e957540b23','d70bb1afead2d0667e48228878b9e1fa','/r/8GSMRZW4',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('14e065b5e05bee3435644f4fcefc5377','2b42b8d0f863e72b6a210c7e50b832f1','36a892efec3bcdfe9d2376e0c8eb8d0c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('06324d30d609f9a621ef14cedf88712f','33f2decd2be18bd2cd2d74580fe9ebd1','26004b836180e1dbb5bba99183169c6b','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('a74dffbf92e4768764211d8524328d5d','9aa08971eb25847ba5cec72c65d88986','304d760fd7f0ee3db9cabc1f66ce6acc','/r/8GSMRZW4/talk/everyone?from=1&grows=1#compose',NULL,2,1800000000.0);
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
INSERT INTO "rooms" VALUES(1,'BNY7QYGR','{"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false,"seats":0,"zone":"","hour":null,"team_names":[]},"cast":[{"id":"don","team":"mafia","abilities":{"seek":null}},{"id":"mafioso","team":"mafia"},{"id":"framer","team":"mafia","abilities":{"plant":null}},{"id":"recruiter","team":"mafia","abilities":{"recruit":1}},{"id":"lawyer","team":"mafia","abilities":{"disguise":null}},{"id":"yakuza","team":"yakuza"},{"id":"maniac","team":"solo","abilities":{"kill":null}},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"courtesan","team":"town","abilities":{"block":null}},{"id":"thief","team":"town","abilities":{"steal":null}},{"id":"sniper","team":"town","abilities":{"kill":1}},{"id":"kamikaze","team":"town","traits":["blast"]},{"id":"mayor","team":"town","traits":["second_vote"]},{"id":"bodyguard","team":"town","abilities":{"guard":null}},{"id":"tracker","team":"town","abilities":{"track":null}},{"id":"sergeant","team":"town","traits":["heir"]},{"id":"mason","team":"town","traits":["lodge"]},{"id":"drifter","team":"neutral","traits":["recruitable"]},{"id":"jester","team":"neutral","traits":["jest"]},{"id":"civilian","team":"town"}],"counts":{"commissar":1,"doctor":1,"yakuza":0,"mafioso":1,"civilian":3}}',2,36,15,1800000000.0,NULL,0,NULL,1800000000.0,NULL,0);
INSERT INTO "rooms" VALUES(2,'8GSMRZW4','{"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false,"seats":0,"zone":"","hour":null,"team_names":[]},"cast":[{"id":"don","team":"mafia","abilities":{"seek":null}},{"id":"mafioso","team":"mafia"},{"id":"framer","team":"mafia","abilities":{"plant":null}},{"id":"recruiter","team":"mafia","abilities":{"recruit":1}},{"id":"lawyer","team":"mafia","abilities":{"disguise":null}},{"id":"yakuza","team":"yakuza"},{"id":"maniac","team":"solo","abilities":{"kill":null}},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"courtesan","team":"town","abilities":{"block":null}},{"id":"thief","team":"town","abilities":{"steal":null}},{"id":"sniper","team":"town","abilities":{"kill":1}},{"id":"kamikaze","team":"town","traits":["blast"]},{"id":"mayor","team":"town","traits":["second_vote"]},{"id":"bodyguard","team":"town","abilities":{"guard":null}},{"id":"tracker","team":"town","abilities":{"track":null}},{"id":"sergeant","team":"town","traits":["heir"]},{"id":"mason","team":"town","traits":["lodge"]},{"id":"drifter","team":"neutral","traits":["recruitable"]},{"id":"jester","team":"neutral","traits":["jest"]},{"id":"civilian","team":"town"}],"counts":{"commissar":1,"doctor":1,"yakuza":0,"mafioso":1,"civilian":3}}',2,26,19,1800000000.0,NULL,0,NULL,NULL,NULL,0);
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
CREATE INDEX ix_readers_person_id ON readers (person_id);
CREATE INDEX ix_readers_member_id ON readers (member_id);
COMMIT;
