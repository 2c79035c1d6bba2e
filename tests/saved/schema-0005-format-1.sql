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
INSERT INTO "people" VALUES(1,'DBz2Z8KEDgTyknFbvmgtyR5FTWKV1KWp','B283EM8HVK2DZETD');
INSERT INTO "people" VALUES(2,'8wnFczJEjckVaVv5oPM3wWA7t_Dq1SRM','SWHANFXR66EQ76K5');
INSERT INTO "people" VALUES(3,'AdniZnN3DyDBvBpbBT4P0Phj2pb_ibS3','ASSSM5H2NGJYC5WQ');
INSERT INTO "people" VALUES(4,'fT6jQ2Aj7N8GZzYJuomqHoapT3Sz8cGk','85R7MAFJSXD6JCK4');
INSERT INTO "people" VALUES(5,'gvZ3ZHLt5wIQ191QZvXIa_HvOEzBXjWL','6WVCZFNS2B629AQ2');
INSERT INTO "people" VALUES(6,'IvE0-kcrlK1cob-a3FvTgkCwugCkDAPv','Q7PQ3J2ZQXH4RVWM');
INSERT INTO "people" VALUES(7,'jx3LPJHz0QCV4ntDhfhdMyZntf1FmCXL','75Q94D8C44K45YBY');
INSERT INTO "people" VALUES(8,'xZrm2yIhufh0w6uhEPYEK0w7zlQM4Icm','XGTDQFTU4VAH56UF');
INSERT INTO "people" VALUES(9,'hYswwMPlqqWb3nMGFjYajaKgouxw6eL5','WSYSM2WT7238BC4B');
INSERT INTO "people" VALUES(10,'OFau34eFtgVz3lDqNeIfjATFPn2qCN7T','CFN79WSS9TCS3DBQ');
INSERT INTO "people" VALUES(11,'gVsRdQaTKSNx_9JcmkFlVFREzvv0lGDq','968FH62WEGZX9RM5');
INSERT INTO "people" VALUES(12,'085pYg5F8qi6hHkYQyRyAhygBwmkKo2o','4EE99Y68M8M8QPB9');
INSERT INTO "people" VALUES(13,'HDCBOb0lrOJgYcO5dFTk1Pi_6GKyAyGG','6PAZRGRNRTAY6YX5');
INSERT INTO "people" VALUES(14,'aGl0Lew40vh9OPhOH7yIJg0O4uZe5Olj','TH97R8PA4KDJVGUV');
INSERT INTO "people" VALUES(15,'3vT7LWrctCD98-RIks8NDpepjkKymwP6','CKP4EQRTNE88XEE7');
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
INSERT INTO "receipts" VALUES('eb00b0a9f8fdd6a5f47e134323108aeb','7bd3e8ffc707cdf443c9e8d855b2098f','febe29107c22a25f24c5a433fd4cfa8a','/r/S8SW5KJS',1,1,1800000000.0);
INSERT INTO "receipts" VALUES('e40097eb9e8648efa0dc1322bd6bff6e','84568c15bcacac0c3a1e3260f4bb4649','da866580a93edb72f95169b764d9a7b6','',2,1,1800000000.0);
INSERT INTO "receipts" VALUES('c4d00a0d2b97103b095162e71c0026fb','84568c15bcacac0c3a1e3260f4bb4649','dbf7d68c8c79a35206ead5b47cf7aa5f','',3,1,1800000000.0);
INSERT INTO "receipts" VALUES('fc0ca3bf0734739c4f1bfe09e6ef223a','84568c15bcacac0c3a1e3260f4bb4649','ad41e80686eff323d3f0c8a7baa8d7dd','',4,1,1800000000.0);
INSERT INTO "receipts" VALUES('c691f9bf3547aa5b54ebababb803b860','84568c15bcacac0c3a1e3260f4bb4649','71a4501af0fc67047c05d34c2d96810b','',5,1,1800000000.0);
INSERT INTO "receipts" VALUES('5287d0a3037b0bffc2a1b45263377444','84568c15bcacac0c3a1e3260f4bb4649','d2871f20c95e0505b96b1ab6511bc273','',6,1,1800000000.0);
INSERT INTO "receipts" VALUES('667fd2588a93ec6bafb2ab5c4d4bfce0','84568c15bcacac0c3a1e3260f4bb4649','837d3e9fbe881851eb2544cff700cdc6','',7,1,1800000000.0);
INSERT INTO "receipts" VALUES('eb00b0a9f8fdd6a5f47e134323108aeb','fbdbca83d4c1de53c10a430fb4c7ee42','7f60d6f2af4a301a7f6db8d249b4fccd','/r/S8SW5KJS',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('eb00b0a9f8fdd6a5f47e134323108aeb','3a7c3e262f6fca811bc06a4559084e3c','bf27ddefb7589da7e76d85c705e8b52e','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('e40097eb9e8648efa0dc1322bd6bff6e','a796364a98d28cfc48d5c9a4b8127edd','360acdc115f5acfdf2ba720cb20033ce','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('c4d00a0d2b97103b095162e71c0026fb','a796364a98d28cfc48d5c9a4b8127edd','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('fc0ca3bf0734739c4f1bfe09e6ef223a','a796364a98d28cfc48d5c9a4b8127edd','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('c691f9bf3547aa5b54ebababb803b860','a796364a98d28cfc48d5c9a4b8127edd','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('5287d0a3037b0bffc2a1b45263377444','a796364a98d28cfc48d5c9a4b8127edd','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('667fd2588a93ec6bafb2ab5c4d4bfce0','a796364a98d28cfc48d5c9a4b8127edd','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('eb00b0a9f8fdd6a5f47e134323108aeb','db1dab72c6ba8cf298cfe09a6883cdcb','5e77c4c2f79d5ae66cd764692dac1522','/r/S8SW5KJS',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('eb00b0a9f8fdd6a5f47e134323108aeb','110e0111d748e5cb353cb0426fe06daf','78261439e56bf1182fab1a84af370568','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('e40097eb9e8648efa0dc1322bd6bff6e','2d76f0fd06298d915cbc2c8fe370cc9b','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('c4d00a0d2b97103b095162e71c0026fb','2d76f0fd06298d915cbc2c8fe370cc9b','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('fc0ca3bf0734739c4f1bfe09e6ef223a','2d76f0fd06298d915cbc2c8fe370cc9b','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('c691f9bf3547aa5b54ebababb803b860','2d76f0fd06298d915cbc2c8fe370cc9b','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('5287d0a3037b0bffc2a1b45263377444','2d76f0fd06298d915cbc2c8fe370cc9b','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('eb00b0a9f8fdd6a5f47e134323108aeb','aecd37974f6bf51723a9c07aaa628409','240fcbb852118fd0852e192805fd2757','/r/S8SW5KJS',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('eb00b0a9f8fdd6a5f47e134323108aeb','9f48cba40768147a98fbf939072760fe','2c3580703ad597d20bfbcd222e5c2c66','/r/S8SW5KJS',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('eb00b0a9f8fdd6a5f47e134323108aeb','8a48557403984bfb98e7567326ec524b','7cb1aab20dd8f38a5b8eddd2913eab5a','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('eb00b0a9f8fdd6a5f47e134323108aeb','45a7149b3352175feef77322516811c3','5f7406d6b7a705e178f5d75282ad69b4','/r/S8SW5KJS',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('eb00b0a9f8fdd6a5f47e134323108aeb','77b0da075d6c3c97d71d8bfd40bf926c','1f4806e4d1ee1c8e36b3bf8a4acffe97','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('e40097eb9e8648efa0dc1322bd6bff6e','9c88be1ee6b94ed16df6bb35cc3c0907','1bca1dab91bf7b42ac9e677c92266164','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('c4d00a0d2b97103b095162e71c0026fb','9c88be1ee6b94ed16df6bb35cc3c0907','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('fc0ca3bf0734739c4f1bfe09e6ef223a','9c88be1ee6b94ed16df6bb35cc3c0907','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('c691f9bf3547aa5b54ebababb803b860','9c88be1ee6b94ed16df6bb35cc3c0907','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('5287d0a3037b0bffc2a1b45263377444','9c88be1ee6b94ed16df6bb35cc3c0907','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('667fd2588a93ec6bafb2ab5c4d4bfce0','3a7c3e262f6fca811bc06a4559084e3c','789bbfcc643c16e81566d7aa7e312d56','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('eb00b0a9f8fdd6a5f47e134323108aeb','b0e6a4a4320253825cd0a256ef66a7ba','2d72487f3341f9ed79e6746c36bd8b75','/r/S8SW5KJS',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('fc0ca3bf0734739c4f1bfe09e6ef223a','3f5640565b98b747c5969acf1c30687b','c3eb6b360e88b1e9d73842e3c8ff5368','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('e40097eb9e8648efa0dc1322bd6bff6e','110e0111d748e5cb353cb0426fe06daf','0ad5d3042e8cfbe790d6dacdb11ee96c','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('eeea433d8bfb5dec63fc8aedc2967185','7bd3e8ffc707cdf443c9e8d855b2098f','febe29107c22a25f24c5a433fd4cfa8a','/r/2XXFPCG5',8,2,1800000000.0);
INSERT INTO "receipts" VALUES('eeea433d8bfb5dec63fc8aedc2967185','39ebf1b3fe85d5049d460764a4b3826b','52fbef1fcc704a56dd79950bce867c6c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('80ac46f4aee889ec25e77bfea9df3111','752e3ed973b3a82d8e06dac75e9f7d95','da866580a93edb72f95169b764d9a7b6','',9,2,1800000000.0);
INSERT INTO "receipts" VALUES('e6f5c0d80cc2ae35585e62f41d139d43','752e3ed973b3a82d8e06dac75e9f7d95','dbf7d68c8c79a35206ead5b47cf7aa5f','',10,2,1800000000.0);
INSERT INTO "receipts" VALUES('ce77d80713c0fc5e077018e32f5721ee','752e3ed973b3a82d8e06dac75e9f7d95','ad41e80686eff323d3f0c8a7baa8d7dd','',11,2,1800000000.0);
INSERT INTO "receipts" VALUES('7348046ac04125a5e50cc45cbf37bdf2','752e3ed973b3a82d8e06dac75e9f7d95','71a4501af0fc67047c05d34c2d96810b','',12,2,1800000000.0);
INSERT INTO "receipts" VALUES('2e44d8c9826e4d672033c949e2057146','752e3ed973b3a82d8e06dac75e9f7d95','d2871f20c95e0505b96b1ab6511bc273','',13,2,1800000000.0);
INSERT INTO "receipts" VALUES('005e5481fe407734b6418e4908e127f4','752e3ed973b3a82d8e06dac75e9f7d95','837d3e9fbe881851eb2544cff700cdc6','',14,2,1800000000.0);
INSERT INTO "receipts" VALUES('42029e5c5a94c3e10016f1d187014808','752e3ed973b3a82d8e06dac75e9f7d95','641f94f318cd70844daa9ee277248a31','',15,2,1800000000.0);
INSERT INTO "receipts" VALUES('eeea433d8bfb5dec63fc8aedc2967185','788f6df1c1a2f901c649aad9f14e31fc','67c2e694b94cd66700757264c6529cfd','/r/2XXFPCG5',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('80ac46f4aee889ec25e77bfea9df3111','c6e55d7c48285c83506436930ee643fe','451dc5b6d324707e5a1ef36ac13ec58c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('e6f5c0d80cc2ae35585e62f41d139d43','c6e55d7c48285c83506436930ee643fe','95aa13508887d18ae802185321d55992','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('ce77d80713c0fc5e077018e32f5721ee','c6e55d7c48285c83506436930ee643fe','e80a894a1ddb4221afc544d620060b2a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('eeea433d8bfb5dec63fc8aedc2967185','03641182d02000aac3051ee551e2185d','5e77c4c2f79d5ae66cd764692dac1522','/r/2XXFPCG5',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('eeea433d8bfb5dec63fc8aedc2967185','48ff09a971c27143881a350367be8b54','f81adf2d2083d9489ad54c0c601eab06','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('eeea433d8bfb5dec63fc8aedc2967185','a57d454c62f7531f572cecb4e3fad91f','3866ddeaeb81dc173ab9cc6ec7f32161','/r/2XXFPCG5',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('80ac46f4aee889ec25e77bfea9df3111','23dd5f4d7075940fb4bdb53f5981c478','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('e6f5c0d80cc2ae35585e62f41d139d43','23dd5f4d7075940fb4bdb53f5981c478','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('ce77d80713c0fc5e077018e32f5721ee','23dd5f4d7075940fb4bdb53f5981c478','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7348046ac04125a5e50cc45cbf37bdf2','7cdc22bf8070b476758a9b3723fe8826','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('2e44d8c9826e4d672033c949e2057146','7cdc22bf8070b476758a9b3723fe8826','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('005e5481fe407734b6418e4908e127f4','7cdc22bf8070b476758a9b3723fe8826','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('eeea433d8bfb5dec63fc8aedc2967185','7160baf69d54b26d91d46a81c5d1a8ac','0fb86732d60c09e092106595214fe27e','/r/2XXFPCG5',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('eeea433d8bfb5dec63fc8aedc2967185','988c53604e614b07e0187b60ec91081e','8cc4c5c308a166be2df4712b8a2cb97f','/r/2XXFPCG5',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('eeea433d8bfb5dec63fc8aedc2967185','eb0eb1252c36f671fe391584232b2c1c','50b37ff21f5ba825b2695a2fe473e299','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('eeea433d8bfb5dec63fc8aedc2967185','6ba0a009ac81d32b7e88cbbcc17932c5','83a99c4275cb4337cd2675447ac05791','/r/2XXFPCG5',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('80ac46f4aee889ec25e77bfea9df3111','1d67fe35b2ed83c64ec6f9ff11a93b8c','b865990bc3e690069cd36ee1b6157812','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('e6f5c0d80cc2ae35585e62f41d139d43','1d67fe35b2ed83c64ec6f9ff11a93b8c','cefb802d47826759a59e9674a6c1d9cd','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('ce77d80713c0fc5e077018e32f5721ee','1d67fe35b2ed83c64ec6f9ff11a93b8c','f5cebba8e0d9dbf6747eedbc4f1a0c54','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('eeea433d8bfb5dec63fc8aedc2967185','960451ca770e10f3758c7ec50e8b8f2a','2d72487f3341f9ed79e6746c36bd8b75','/r/2XXFPCG5',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('eeea433d8bfb5dec63fc8aedc2967185','1910e149765a998f5a192b2479aaa4b2','8b4e017e782a76ddbcf7b4cd7506f6d6','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('eeea433d8bfb5dec63fc8aedc2967185','e3224f183676afd4ca5ed770e729fdd6','d70bb1afead2d0667e48228878b9e1fa','/r/2XXFPCG5',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7348046ac04125a5e50cc45cbf37bdf2','b34fc37b1f65ade1624014a3f7e6ccc8','36a892efec3bcdfe9d2376e0c8eb8d0c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('e6f5c0d80cc2ae35585e62f41d139d43','89695717e0b78160af29a5158f47424e','26004b836180e1dbb5bba99183169c6b','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('ce77d80713c0fc5e077018e32f5721ee','3df0a0dc4f40735db5461c62cf7d3118','304d760fd7f0ee3db9cabc1f66ce6acc','/r/2XXFPCG5/talk/everyone?from=1&grows=1#compose',NULL,2,1800000000.0);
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
INSERT INTO "rooms" VALUES(1,'S8SW5KJS','{"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false,"seats":0,"zone":"","hour":null,"team_names":[]},"cast":[{"id":"don","team":"mafia","abilities":{"seek":null}},{"id":"mafioso","team":"mafia"},{"id":"framer","team":"mafia","abilities":{"plant":null}},{"id":"recruiter","team":"mafia","abilities":{"recruit":1}},{"id":"lawyer","team":"mafia","abilities":{"disguise":null}},{"id":"yakuza","team":"yakuza"},{"id":"maniac","team":"solo","abilities":{"kill":null}},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"courtesan","team":"town","abilities":{"block":null}},{"id":"thief","team":"town","abilities":{"steal":null}},{"id":"sniper","team":"town","abilities":{"kill":1}},{"id":"kamikaze","team":"town","traits":["blast"]},{"id":"mayor","team":"town","traits":["second_vote"]},{"id":"bodyguard","team":"town","abilities":{"guard":null}},{"id":"tracker","team":"town","abilities":{"track":null}},{"id":"sergeant","team":"town","traits":["heir"]},{"id":"mason","team":"town","traits":["lodge"]},{"id":"drifter","team":"neutral","traits":["recruitable"]},{"id":"jester","team":"neutral","traits":["jest"]},{"id":"civilian","team":"town"}],"counts":{"commissar":1,"doctor":1,"yakuza":0,"mafioso":1,"civilian":3}}',2,36,15,1800000000.0,NULL,0,NULL,1800000000.0,NULL,0);
INSERT INTO "rooms" VALUES(2,'2XXFPCG5','{"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false,"seats":0,"zone":"","hour":null,"team_names":[]},"cast":[{"id":"don","team":"mafia","abilities":{"seek":null}},{"id":"mafioso","team":"mafia"},{"id":"framer","team":"mafia","abilities":{"plant":null}},{"id":"recruiter","team":"mafia","abilities":{"recruit":1}},{"id":"lawyer","team":"mafia","abilities":{"disguise":null}},{"id":"yakuza","team":"yakuza"},{"id":"maniac","team":"solo","abilities":{"kill":null}},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"courtesan","team":"town","abilities":{"block":null}},{"id":"thief","team":"town","abilities":{"steal":null}},{"id":"sniper","team":"town","abilities":{"kill":1}},{"id":"kamikaze","team":"town","traits":["blast"]},{"id":"mayor","team":"town","traits":["second_vote"]},{"id":"bodyguard","team":"town","abilities":{"guard":null}},{"id":"tracker","team":"town","abilities":{"track":null}},{"id":"sergeant","team":"town","traits":["heir"]},{"id":"mason","team":"town","traits":["lodge"]},{"id":"drifter","team":"neutral","traits":["recruitable"]},{"id":"jester","team":"neutral","traits":["jest"]},{"id":"civilian","team":"town"}],"counts":{"commissar":1,"doctor":1,"yakuza":0,"mafioso":1,"civilian":3}}',2,26,19,1800000000.0,NULL,0,NULL,NULL,NULL,0);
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
