BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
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
INSERT INTO "events" VALUES(1,1,'everyone',1,'night_began','{"to":"everyone","kind":"night_began","args":{},"turn":1,"phase":"night","number":1,"at":1800000000.0,"serial":1}');
INSERT INTO "events" VALUES(2,1,'referee',1,'passed','{"to":"referee","kind":"passed","args":{"seat":3},"turn":1,"phase":"night","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(3,1,'referee',1,'action','{"to":"referee","kind":"action","args":{"seat":2,"deed":"check","target":1,"fate":"done"},"turn":1,"phase":"night","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(4,1,'seat-2',1,'learned','{"to":"seat-2","kind":"learned","args":{"target":1,"answer":"mafia"},"turn":1,"phase":"night","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(5,1,'referee',1,'action','{"to":"referee","kind":"action","args":{"seat":1,"deed":"shoot","target":7,"fate":"done"},"turn":1,"phase":"night","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(6,1,'team-mafia',1,'you_acted','{"to":"team-mafia","kind":"you_acted","args":{"seat":1,"deed":"shoot","target":7},"turn":1,"phase":"night","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(7,1,'everyone',2,'killed','{"to":"everyone","kind":"killed","args":{"seat":7},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":2}');
INSERT INTO "events" VALUES(8,1,'everyone',2,'living','{"to":"everyone","kind":"living","args":{"seats":[1,2,3,4,5,6]},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":3}');
INSERT INTO "events" VALUES(9,1,'everyone',2,'dead','{"to":"everyone","kind":"dead","args":{"seats":[7]},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":4}');
INSERT INTO "events" VALUES(10,1,'everyone',2,'day_began','{"to":"everyone","kind":"day_began","args":{"needed":4},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":5}');
INSERT INTO "events" VALUES(11,1,'everyone',2,'empty_batch','{"to":"everyone","kind":"empty_batch","args":{"time":1800000000.0},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":6}');
INSERT INTO "events" VALUES(12,1,'everyone',2,'voted','{"to":"everyone","kind":"voted","args":{"seat":1,"target":1,"text":"I have my doubts"},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":7}');
INSERT INTO "events" VALUES(13,1,'everyone',2,'voted','{"to":"everyone","kind":"voted","args":{"seat":2,"target":1,"text":"I have my doubts"},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":8}');
INSERT INTO "events" VALUES(14,1,'everyone',2,'voted','{"to":"everyone","kind":"voted","args":{"seat":3,"target":1,"text":"I have my doubts"},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":9}');
INSERT INTO "events" VALUES(15,1,'everyone',2,'voted','{"to":"everyone","kind":"voted","args":{"seat":4,"target":1,"text":"I have my doubts"},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":10}');
INSERT INTO "events" VALUES(16,1,'everyone',2,'voted','{"to":"everyone","kind":"voted","args":{"seat":5,"target":1,"text":"I have my doubts"},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":11}');
INSERT INTO "events" VALUES(17,1,'everyone',2,'voted','{"to":"everyone","kind":"voted","args":{"seat":6,"target":1,"text":"I have my doubts"},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":12}');
INSERT INTO "events" VALUES(18,1,'everyone',2,'tally','{"to":"everyone","kind":"tally","args":{"target":1,"seats":[1,2,3,4,5,6]},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":13}');
INSERT INTO "events" VALUES(19,1,'everyone',2,'executed','{"to":"everyone","kind":"executed","args":{"seat":1},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":14}');
INSERT INTO "events" VALUES(20,1,'everyone',3,'game_over','{"to":"everyone","kind":"game_over","args":{"outcome":"town"},"turn":3,"phase":"over","number":1,"at":1800000000.0,"serial":15}');
INSERT INTO "events" VALUES(21,2,'everyone',1,'night_began','{"to":"everyone","kind":"night_began","args":{},"turn":1,"phase":"night","number":1,"at":1800000000.0,"serial":1}');
INSERT INTO "events" VALUES(22,2,'referee',1,'passed','{"to":"referee","kind":"passed","args":{"seat":3},"turn":1,"phase":"night","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(23,2,'referee',1,'action','{"to":"referee","kind":"action","args":{"seat":2,"deed":"check","target":1,"fate":"done"},"turn":1,"phase":"night","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(24,2,'seat-2',1,'learned','{"to":"seat-2","kind":"learned","args":{"target":1,"answer":"mafia"},"turn":1,"phase":"night","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(25,2,'referee',1,'action','{"to":"referee","kind":"action","args":{"seat":1,"deed":"shoot","target":7,"fate":"done"},"turn":1,"phase":"night","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(26,2,'team-mafia',1,'you_acted','{"to":"team-mafia","kind":"you_acted","args":{"seat":1,"deed":"shoot","target":7},"turn":1,"phase":"night","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(27,2,'everyone',2,'killed','{"to":"everyone","kind":"killed","args":{"seat":7},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":2}');
INSERT INTO "events" VALUES(28,2,'everyone',2,'living','{"to":"everyone","kind":"living","args":{"seats":[1,2,3,4,5,6]},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":3}');
INSERT INTO "events" VALUES(29,2,'everyone',2,'dead','{"to":"everyone","kind":"dead","args":{"seats":[7]},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":4}');
INSERT INTO "events" VALUES(30,2,'everyone',2,'day_began','{"to":"everyone","kind":"day_began","args":{"needed":4},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":5}');
INSERT INTO "events" VALUES(31,2,'everyone',2,'empty_batch','{"to":"everyone","kind":"empty_batch","args":{"time":1800000000.0},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":6}');
INSERT INTO "events" VALUES(32,2,'everyone',2,'voted','{"to":"everyone","kind":"voted","args":{"seat":2,"target":1,"text":"I checked"},"turn":2,"phase":"day","number":1,"at":1800000000.0,"serial":7}');
INSERT INTO "events" VALUES(33,3,'everyone',1,'night_began','{"to":"everyone","kind":"night_began","args":{},"turn":1,"phase":"night","number":1,"at":1800000000.0,"serial":1}');
INSERT INTO "events" VALUES(34,3,'everyone',1,'deadline','{"to":"everyone","kind":"deadline","args":{"time":1800086400.0},"turn":1,"phase":"night","number":1,"at":1800000000.0,"serial":2}');
INSERT INTO "events" VALUES(35,3,'everyone',2,'dawn_began','{"to":"everyone","kind":"dawn_began","args":{},"turn":2,"phase":"dawn","number":1,"at":1800000000.0,"serial":3}');
INSERT INTO "events" VALUES(36,3,'referee',2,'passed','{"to":"referee","kind":"passed","args":{"seat":3},"turn":2,"phase":"dawn","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(37,3,'referee',2,'action','{"to":"referee","kind":"action","args":{"seat":2,"deed":"check","target":1,"fate":"done"},"turn":2,"phase":"dawn","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(38,3,'seat-2',2,'learned','{"to":"seat-2","kind":"learned","args":{"target":1,"answer":"mafia"},"turn":2,"phase":"dawn","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(39,3,'referee',2,'action','{"to":"referee","kind":"action","args":{"seat":1,"deed":"shoot","target":7,"fate":"done"},"turn":2,"phase":"dawn","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(40,3,'team-mafia',2,'you_acted','{"to":"team-mafia","kind":"you_acted","args":{"seat":1,"deed":"shoot","target":7},"turn":2,"phase":"dawn","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(41,3,'everyone',3,'story','{"to":"everyone","kind":"story","args":{"text":"The fog came early","picture":""},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":4}');
INSERT INTO "events" VALUES(42,3,'everyone',3,'killed','{"to":"everyone","kind":"killed","args":{"seat":7},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":5}');
INSERT INTO "events" VALUES(43,3,'everyone',3,'clue','{"to":"everyone","kind":"clue","args":{"text":"A smell of tar","picture":"","line":null},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":6}');
INSERT INTO "events" VALUES(44,3,'referee',3,'clue_true','{"to":"referee","kind":"clue_true","args":{"seat":1,"element":"nickname","text":"It rhymes","answered":null},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(45,3,'everyone',3,'clue','{"to":"everyone","kind":"clue","args":{"text":"A smell of tar","picture":"","line":null},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":7}');
INSERT INTO "events" VALUES(46,3,'referee',3,'clue_true','{"to":"referee","kind":"clue_true","args":{"seat":1,"element":"nickname","text":"It rhymes","answered":null},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(47,3,'everyone',3,'happened','{"to":"everyone","kind":"happened","args":{"happening":"check"},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":8}');
INSERT INTO "events" VALUES(48,3,'everyone',3,'living','{"to":"everyone","kind":"living","args":{"seats":[1,2,3,4,5,6]},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":9}');
INSERT INTO "events" VALUES(49,3,'everyone',3,'dead','{"to":"everyone","kind":"dead","args":{"seats":[7]},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":10}');
INSERT INTO "events" VALUES(50,3,'everyone',3,'day_began','{"to":"everyone","kind":"day_began","args":{"needed":4},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":11}');
INSERT INTO "events" VALUES(51,3,'everyone',3,'deadline','{"to":"everyone","kind":"deadline","args":{"time":1800172800.0},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":12}');
INSERT INTO "events" VALUES(52,3,'everyone',3,'first_notes','{"to":"everyone","kind":"first_notes","args":{"time":1800003600.0},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":13}');
INSERT INTO "events" VALUES(53,3,'everyone',3,'voted','{"to":"everyone","kind":"voted","args":{"seat":1,"target":1,"text":"I have my doubts"},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":14}');
INSERT INTO "events" VALUES(54,3,'everyone',3,'voted','{"to":"everyone","kind":"voted","args":{"seat":2,"target":1,"text":"I have my doubts"},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":15}');
INSERT INTO "events" VALUES(55,3,'everyone',3,'voted','{"to":"everyone","kind":"voted","args":{"seat":3,"target":1,"text":"I have my doubts"},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":16}');
INSERT INTO "events" VALUES(56,3,'everyone',3,'voted','{"to":"everyone","kind":"voted","args":{"seat":4,"target":1,"text":"I have my doubts"},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":17}');
INSERT INTO "events" VALUES(57,3,'everyone',3,'voted','{"to":"everyone","kind":"voted","args":{"seat":5,"target":1,"text":"I have my doubts"},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":18}');
INSERT INTO "events" VALUES(58,3,'everyone',3,'voted','{"to":"everyone","kind":"voted","args":{"seat":6,"target":1,"text":"I have my doubts"},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":19}');
INSERT INTO "events" VALUES(59,3,'everyone',3,'tally','{"to":"everyone","kind":"tally","args":{"target":1,"seats":[1,2,3,4,5,6]},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":20}');
INSERT INTO "events" VALUES(60,3,'everyone',3,'executed','{"to":"everyone","kind":"executed","args":{"seat":1},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":21}');
INSERT INTO "events" VALUES(61,3,'everyone',4,'game_over','{"to":"everyone","kind":"game_over","args":{"outcome":"town"},"turn":4,"phase":"over","number":1,"at":1800000000.0,"serial":22}');
INSERT INTO "events" VALUES(62,4,'everyone',1,'night_began','{"to":"everyone","kind":"night_began","args":{},"turn":1,"phase":"night","number":1,"at":1800000000.0,"serial":1}');
INSERT INTO "events" VALUES(63,4,'everyone',1,'deadline','{"to":"everyone","kind":"deadline","args":{"time":1800086400.0},"turn":1,"phase":"night","number":1,"at":1800000000.0,"serial":2}');
INSERT INTO "events" VALUES(64,4,'everyone',2,'dawn_began','{"to":"everyone","kind":"dawn_began","args":{},"turn":2,"phase":"dawn","number":1,"at":1800000000.0,"serial":3}');
INSERT INTO "events" VALUES(65,4,'referee',2,'passed','{"to":"referee","kind":"passed","args":{"seat":3},"turn":2,"phase":"dawn","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(66,4,'referee',2,'action','{"to":"referee","kind":"action","args":{"seat":2,"deed":"check","target":1,"fate":"done"},"turn":2,"phase":"dawn","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(67,4,'seat-2',2,'learned','{"to":"seat-2","kind":"learned","args":{"target":1,"answer":"mafia"},"turn":2,"phase":"dawn","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(68,4,'referee',2,'action','{"to":"referee","kind":"action","args":{"seat":1,"deed":"shoot","target":7,"fate":"done"},"turn":2,"phase":"dawn","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(69,4,'team-mafia',2,'you_acted','{"to":"team-mafia","kind":"you_acted","args":{"seat":1,"deed":"shoot","target":7},"turn":2,"phase":"dawn","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(70,4,'everyone',3,'story','{"to":"everyone","kind":"story","args":{"text":"The fog came early","picture":""},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":4}');
INSERT INTO "events" VALUES(71,4,'everyone',3,'killed','{"to":"everyone","kind":"killed","args":{"seat":7},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":5}');
INSERT INTO "events" VALUES(72,4,'everyone',3,'clue','{"to":"everyone","kind":"clue","args":{"text":"A smell of tar","picture":"","line":null},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":6}');
INSERT INTO "events" VALUES(73,4,'referee',3,'clue_true','{"to":"referee","kind":"clue_true","args":{"seat":1,"element":"nickname","text":"It rhymes","answered":null},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(74,4,'everyone',3,'clue','{"to":"everyone","kind":"clue","args":{"text":"A smell of tar","picture":"","line":null},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":7}');
INSERT INTO "events" VALUES(75,4,'referee',3,'clue_true','{"to":"referee","kind":"clue_true","args":{"seat":1,"element":"nickname","text":"It rhymes","answered":null},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":0}');
INSERT INTO "events" VALUES(76,4,'everyone',3,'happened','{"to":"everyone","kind":"happened","args":{"happening":"check"},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":8}');
INSERT INTO "events" VALUES(77,4,'everyone',3,'living','{"to":"everyone","kind":"living","args":{"seats":[1,2,3,4,5,6]},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":9}');
INSERT INTO "events" VALUES(78,4,'everyone',3,'dead','{"to":"everyone","kind":"dead","args":{"seats":[7]},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":10}');
INSERT INTO "events" VALUES(79,4,'everyone',3,'day_began','{"to":"everyone","kind":"day_began","args":{"needed":4},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":11}');
INSERT INTO "events" VALUES(80,4,'everyone',3,'deadline','{"to":"everyone","kind":"deadline","args":{"time":1800172800.0},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":12}');
INSERT INTO "events" VALUES(81,4,'everyone',3,'first_notes','{"to":"everyone","kind":"first_notes","args":{"time":1800003600.0},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":13}');
INSERT INTO "events" VALUES(82,4,'everyone',3,'voted','{"to":"everyone","kind":"voted","args":{"seat":2,"target":1,"text":"I checked"},"turn":3,"phase":"day","number":1,"at":1800000000.0,"serial":14}');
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
	bots_due DOUBLE, 
	seed INTEGER DEFAULT '0' NOT NULL, 
	hurried BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT uq_games_room_id_number UNIQUE (room_id, number), 
	CONSTRAINT fk_games_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_games_host_id FOREIGN KEY(host_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(1,1,1,1,1800000000.0,NULL,'town','{"format":1,"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false,"deal_length":0,"ends_early":false,"notes_each_minute":false,"one_screen":false,"seats":0,"zone":"","hour":null,"team_names":[]},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Hana","animal":"fox"},"slot":0,"team":"mafia","rank":0,"uses":{},"fate":"executed"},{"number":2,"player":{"name":"Ann","animal":"wolf"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Bob","animal":"owl"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Cat","animal":"bear"},"slot":3,"team":"town","rank":3,"uses":{}},{"number":5,"player":{"name":"Dan","animal":"lynx"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Eve","animal":"raccoon"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Fay","animal":"hare"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"over","turn":3,"nights":1,"days":1,"quiet_phases":0,"had_death":false,"outcome":"town","filings":[],"asked_again":false,"ballots":[],"draft":null,"stage":{},"step":0,"remarks":[],"opener":1,"phones":[],"bookings":[],"told":15,"counted":{},"deadline":null,"promised":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[]}',NULL,1776630401191380941,0);
INSERT INTO "games" VALUES(2,1,2,1,1800000000.0,1800000120.0,NULL,'{"format":1,"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false,"deal_length":0,"ends_early":false,"notes_each_minute":false,"one_screen":false,"seats":0,"zone":"","hour":null,"team_names":[]},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Hana","animal":"fox"},"slot":0,"team":"mafia","rank":0,"uses":{}},{"number":2,"player":{"name":"Ann","animal":"wolf"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Bob","animal":"owl"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Cat","animal":"bear"},"slot":3,"team":"town","rank":3,"uses":{},"note":{"signature":"doctor","text":"Watch the first seat"}},{"number":5,"player":{"name":"Dan","animal":"lynx"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Eve","animal":"raccoon"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Fay","animal":"hare"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"day","turn":2,"nights":1,"days":1,"quiet_phases":0,"had_death":false,"outcome":null,"filings":[],"asked_again":false,"ballots":[{"voter":2,"target":1,"reason":"I checked"}],"draft":null,"stage":{},"step":1,"remarks":[],"opener":1,"phones":[],"bookings":[],"told":7,"counted":{"voted 2":1},"deadline":null,"promised":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[1800000120.0,1800000240.0]}',NULL,1776630401191380941,0);
INSERT INTO "games" VALUES(3,2,1,8,1800000000.0,NULL,'town','{"format":1,"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false,"deal_length":0,"ends_early":false,"notes_each_minute":false,"one_screen":false,"seats":0,"zone":"","hour":null,"team_names":[]},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Ann","animal":"wolf"},"slot":0,"team":"mafia","rank":0,"uses":{},"fate":"executed"},{"number":2,"player":{"name":"Bob","animal":"owl"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Cat","animal":"bear"},"slot":2,"team":"town","rank":2,"uses":{"protect":null}},{"number":4,"player":{"name":"Dan","animal":"lynx"},"slot":3,"team":"town","rank":3,"uses":{}},{"number":5,"player":{"name":"Eve","animal":"raccoon"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Fay","animal":"hare"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Gus","animal":"stag"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"over","turn":4,"nights":1,"days":1,"quiet_phases":0,"had_death":false,"outcome":"town","filings":[],"asked_again":false,"ballots":[],"draft":null,"stage":{},"step":0,"remarks":[],"opener":1,"phones":[],"bookings":[],"told":22,"counted":{},"deadline":null,"promised":null,"last_call":null,"paused_at":null,"reminder":null,"batches":[]}',NULL,1776630401191380941,0);
INSERT INTO "games" VALUES(4,2,2,8,1800000000.0,1800003600.0,NULL,'{"format":1,"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false,"deal_length":0,"ends_early":false,"notes_each_minute":false,"one_screen":false,"seats":0,"zone":"","hour":null,"team_names":[]},"lineup":[{"id":"mafioso","team":"mafia"},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"},{"id":"civilian","team":"town"}],"seats":[{"number":1,"player":{"name":"Ann","animal":"wolf"},"slot":0,"team":"mafia","rank":0,"uses":{}},{"number":2,"player":{"name":"Bob","animal":"owl"},"slot":1,"team":"town","rank":1,"uses":{"check":null}},{"number":3,"player":{"name":"Cat","animal":"bear"},"slot":2,"team":"town","rank":2,"uses":{"protect":null},"marks":["spoke"]},{"number":4,"player":{"name":"Dan","animal":"lynx"},"slot":3,"team":"town","rank":3,"uses":{},"note":{"signature":"doctor","text":"Watch the first seat"}},{"number":5,"player":{"name":"Eve","animal":"raccoon"},"slot":4,"team":"town","rank":4,"uses":{}},{"number":6,"player":{"name":"Fay","animal":"hare"},"slot":5,"team":"town","rank":5,"uses":{}},{"number":7,"player":{"name":"Gus","animal":"stag"},"slot":6,"team":"town","rank":6,"uses":{},"fate":"killed"}],"phase":"day","turn":3,"nights":1,"days":1,"quiet_phases":0,"had_death":false,"outcome":null,"filings":[],"asked_again":false,"ballots":[{"voter":2,"target":1,"reason":"I checked"}],"draft":null,"stage":{},"step":1,"remarks":[],"opener":1,"phones":[],"bookings":[],"told":14,"counted":{"voted 2":1},"deadline":1800172800.0,"promised":null,"last_call":null,"paused_at":null,"reminder":1800165600.0,"batches":[1800003600.0,1800060000.0,1800116400.0]}',NULL,1776630401191380941,0);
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
	ticket_replaces BOOLEAN NOT NULL, 
	departure VARCHAR, 
	phone_id INTEGER, 
	handed_in VARCHAR, 
	watching BOOLEAN DEFAULT '0' NOT NULL, 
	sits_out BOOLEAN DEFAULT '0' NOT NULL, 
	offer INTEGER, 
	ticket_for INTEGER, 
	borrowed BOOLEAN DEFAULT '0' NOT NULL, 
	asks_again_at DOUBLE, 
	hosts_for INTEGER, 
	CONSTRAINT pk_members PRIMARY KEY (id), 
	CONSTRAINT uq_members_room_id_person_id UNIQUE (room_id, person_id), 
	CONSTRAINT fk_members_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_members_person_id FOREIGN KEY(person_id) REFERENCES people (id), 
	CONSTRAINT uq_members_ticket UNIQUE (ticket)
);
INSERT INTO "members" VALUES(1,1,1,'Hana','{"animal":"fox"}',0,1,1,0,1,'player',NULL,0,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES(2,1,2,'Ann','{"animal":"wolf"}',0,0,1,0,2,'player',NULL,0,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES(3,1,3,'Bob','{"animal":"owl"}',0,0,1,0,3,'player',NULL,0,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES(4,1,4,'Cat','{"animal":"bear"}',0,0,1,0,4,'player',NULL,0,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES(5,1,5,'Dan','{"animal":"lynx"}',0,0,1,0,5,'player',NULL,0,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES(6,1,6,'Eve','{"animal":"raccoon"}',0,0,1,0,6,'player',NULL,0,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES(7,1,7,'Fay','{"animal":"hare"}',0,0,1,0,7,'player',NULL,0,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES(8,2,8,'Hana','{"animal":"fox"}',0,1,1,0,NULL,'referee',NULL,0,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES(9,2,9,'Ann','{"animal":"wolf"}',0,0,1,0,1,'player',NULL,0,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES(10,2,10,'Bob','{"animal":"owl"}',0,0,1,0,2,'player',NULL,0,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES(11,2,11,'Cat','{"animal":"bear"}',0,0,1,0,3,'player',NULL,0,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES(12,2,12,'Dan','{"animal":"lynx"}',0,0,1,0,4,'player',NULL,0,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES(13,2,13,'Eve','{"animal":"raccoon"}',0,0,1,0,5,'player',NULL,0,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES(14,2,14,'Fay','{"animal":"hare"}',0,0,1,0,6,'player',NULL,0,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES(15,2,15,'Gus','{"animal":"stag"}',0,0,1,0,7,'player',NULL,0,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL);
CREATE TABLE people (
	id INTEGER NOT NULL, 
	token VARCHAR NOT NULL, 
	recovery_code VARCHAR NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT uq_people_token UNIQUE (token), 
	CONSTRAINT uq_people_recovery_code UNIQUE (recovery_code)
);
INSERT INTO "people" VALUES(1,'qaNOOYI-pYZhLoI23l_N6c5mxA_FDLyI','P2MRSNEKZMJ5X7KA');
INSERT INTO "people" VALUES(2,'ero4s73b-q05Q0b4mWEee2ZGGLuSCyYS','U9YWJ62EQKTCKWVZ');
INSERT INTO "people" VALUES(3,'K1BTe9QenQ4Kqt61Dw9Jdxb8JTN1xCFN','255CRYG2NUG4CUZP');
INSERT INTO "people" VALUES(4,'ZTTv2f8R3TTa5_5ULz7AsrkY-EpYCzl3','E9UVTC538N3C38UG');
INSERT INTO "people" VALUES(5,'s5DIkIQ20LsdxKPiF2DRLmEYn60vD95o','Y6CE6FYCV84PQSPH');
INSERT INTO "people" VALUES(6,'pOR0fGGAWSzckuWLIfb99h23NbzYr0Xa','8PW4MNHC5G2WMHBA');
INSERT INTO "people" VALUES(7,'FCCuqgDzl7E2NZQ7-Xzfac584ya9vVIC','ZS3P8MNRZ5RCSJD4');
INSERT INTO "people" VALUES(8,'KSFq3bXfkk_b2J9SwNFjEiAEUf8iOITu','RYE6FBFFKB6TDHAU');
INSERT INTO "people" VALUES(9,'NQ_a8VRezP-ofa6clLLU_QHsYOJnBV_H','ANVA8TUS5NY2HEF9');
INSERT INTO "people" VALUES(10,'Upyp2gCaThg4fMVDkW7HD203N-Dx7Ypp','HQ5K72KZV3NWB2W7');
INSERT INTO "people" VALUES(11,'TVTjJIrjfR-G_uukrWcqZIf3mrss5lOe','S386YB69YEZK9M2M');
INSERT INTO "people" VALUES(12,'MU6CBp-2tWdq1mSNuQhJD57YkAXFHKOj','CN7JW9Z43RXY9BV9');
INSERT INTO "people" VALUES(13,'914EpuCny9lmKKfjlKSwxpAhv5IsXqF0','5WPHDV5WWU989V9Y');
INSERT INTO "people" VALUES(14,'WWYveNHa82g4HzVy5eEb0cQiPZIvuod_','X8GV6J44SRA5RQ5U');
INSERT INTO "people" VALUES(15,'yXK51yGm3oxnkCT2A02fGIiHMaKto6AO','Y5UWDYDQQ56SY94N');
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
	CONSTRAINT fk_receipts_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE, 
	CONSTRAINT fk_receipts_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES('acb08272fd9bf833c9064f1fd177c568','7bd3e8ffc707cdf443c9e8d855b2098f','febe29107c22a25f24c5a433fd4cfa8a','/r/TY9TSQ8J',1,1,1800000000.0);
INSERT INTO "receipts" VALUES('7868f67c1f990b9654f52c665c4c15a0','33a31869e91ad3a119f8e1dfaf66a86e','da866580a93edb72f95169b764d9a7b6','',2,1,1800000000.0);
INSERT INTO "receipts" VALUES('1487eb3396bf3317306836a6c6f3459b','33a31869e91ad3a119f8e1dfaf66a86e','dbf7d68c8c79a35206ead5b47cf7aa5f','',3,1,1800000000.0);
INSERT INTO "receipts" VALUES('6434a742df5d0bd3e8f7700d213f3d2c','33a31869e91ad3a119f8e1dfaf66a86e','ad41e80686eff323d3f0c8a7baa8d7dd','',4,1,1800000000.0);
INSERT INTO "receipts" VALUES('998f54b3ef5330257400008473d8c1a9','33a31869e91ad3a119f8e1dfaf66a86e','71a4501af0fc67047c05d34c2d96810b','',5,1,1800000000.0);
INSERT INTO "receipts" VALUES('ef55f083b0e991579d91ab097cb177b6','33a31869e91ad3a119f8e1dfaf66a86e','d2871f20c95e0505b96b1ab6511bc273','',6,1,1800000000.0);
INSERT INTO "receipts" VALUES('f693106422696745d48a00934a6ba14a','33a31869e91ad3a119f8e1dfaf66a86e','837d3e9fbe881851eb2544cff700cdc6','',7,1,1800000000.0);
INSERT INTO "receipts" VALUES('acb08272fd9bf833c9064f1fd177c568','1ef9013e56189f383592a13a4256ad5a','233783d2c3e9912e8aa4ebc7bba451c7','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('acb08272fd9bf833c9064f1fd177c568','06fd2e6c73ef1293724761fc960a6470','67c2e694b94cd66700757264c6529cfd','/r/TY9TSQ8J',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('acb08272fd9bf833c9064f1fd177c568','69acffd51dce6492abb174853562d91e','5b1597140470f2346980922acf0cabff','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('7868f67c1f990b9654f52c665c4c15a0','c585aedc61dee3ce9332bd3af1fe164a','360acdc115f5acfdf2ba720cb20033ce','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('1487eb3396bf3317306836a6c6f3459b','c585aedc61dee3ce9332bd3af1fe164a','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('6434a742df5d0bd3e8f7700d213f3d2c','c585aedc61dee3ce9332bd3af1fe164a','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('998f54b3ef5330257400008473d8c1a9','c585aedc61dee3ce9332bd3af1fe164a','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('ef55f083b0e991579d91ab097cb177b6','c585aedc61dee3ce9332bd3af1fe164a','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('f693106422696745d48a00934a6ba14a','c585aedc61dee3ce9332bd3af1fe164a','dc550c0f499419dc01d1232dce73533f','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('acb08272fd9bf833c9064f1fd177c568','569ba38a38369d2450ce499464c055f2','605410ac2786961753c396dd3a7195dd','/r/TY9TSQ8J',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('acb08272fd9bf833c9064f1fd177c568','3ddbc85fb8c9e54e164983279186c005','16e6f0ca47a11b24d765828f49fcbbff','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('7868f67c1f990b9654f52c665c4c15a0','e052e222dad0a3b29ba9fbccda72c2e8','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('1487eb3396bf3317306836a6c6f3459b','e052e222dad0a3b29ba9fbccda72c2e8','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('6434a742df5d0bd3e8f7700d213f3d2c','e052e222dad0a3b29ba9fbccda72c2e8','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('998f54b3ef5330257400008473d8c1a9','e052e222dad0a3b29ba9fbccda72c2e8','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('ef55f083b0e991579d91ab097cb177b6','e052e222dad0a3b29ba9fbccda72c2e8','8aa4b47cbfdeccd3520b1829c47d74d4','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('acb08272fd9bf833c9064f1fd177c568','2d07a2166ea2b9dd87ece02d4b3d09ea','97046ae2401b2bc2560e8ae2709c8655','/r/TY9TSQ8J',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('acb08272fd9bf833c9064f1fd177c568','f3aebf300137164ef9395bf53e87cd86','c0be42ea352b8328e92548e022a581a9','/r/TY9TSQ8J',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('acb08272fd9bf833c9064f1fd177c568','5a0bf9a9f6649a4978997199372d0561','54b6cfbe1e679468f14074fdfaa97272','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('acb08272fd9bf833c9064f1fd177c568','11de0e32326f7d2a56240684fd2cee54','83a99c4275cb4337cd2675447ac05791','/r/TY9TSQ8J',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('acb08272fd9bf833c9064f1fd177c568','edb9311d3fdab1fc5a699eebcfda3f8d','f0c5bc7904a45580d7008b5f88214ff2','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('7868f67c1f990b9654f52c665c4c15a0','69acffd51dce6492abb174853562d91e','1bca1dab91bf7b42ac9e677c92266164','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('1487eb3396bf3317306836a6c6f3459b','69acffd51dce6492abb174853562d91e','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('6434a742df5d0bd3e8f7700d213f3d2c','69acffd51dce6492abb174853562d91e','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('998f54b3ef5330257400008473d8c1a9','69acffd51dce6492abb174853562d91e','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('ef55f083b0e991579d91ab097cb177b6','69acffd51dce6492abb174853562d91e','12313fb81fc3c7402266e687c58ab0d8','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('f693106422696745d48a00934a6ba14a','3615e425ac4e5cdb403dc34fc9be2b14','789bbfcc643c16e81566d7aa7e312d56','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('acb08272fd9bf833c9064f1fd177c568','9cb944db7a8adbb858d83b77b257b5de','7ac04dde34daf6e627b5e4ebee76a828','/r/TY9TSQ8J',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('6434a742df5d0bd3e8f7700d213f3d2c','2587d09fa5fef2b4687c96cc1902c6a8','c3eb6b360e88b1e9d73842e3c8ff5368','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('7868f67c1f990b9654f52c665c4c15a0','8389e54d38e88977c3387d3fd2115f28','0ad5d3042e8cfbe790d6dacdb11ee96c','',NULL,1,1800000000.0);
INSERT INTO "receipts" VALUES('41872f5dec61c3998b78d42740469d5b','7bd3e8ffc707cdf443c9e8d855b2098f','febe29107c22a25f24c5a433fd4cfa8a','/r/QR94WKBG',8,2,1800000000.0);
INSERT INTO "receipts" VALUES('41872f5dec61c3998b78d42740469d5b','3f6bb948f019c32b274152f081e1ecd1','52fbef1fcc704a56dd79950bce867c6c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7ca85202acb8ccd2d9d6cf3ac65b596b','243b212aa60813cc317dcd261f809832','da866580a93edb72f95169b764d9a7b6','',9,2,1800000000.0);
INSERT INTO "receipts" VALUES('4c27b2dbfcc3ac333723b0d60dcfecfe','243b212aa60813cc317dcd261f809832','dbf7d68c8c79a35206ead5b47cf7aa5f','',10,2,1800000000.0);
INSERT INTO "receipts" VALUES('5bd6fcfa44b94a0e3550e18739212e05','243b212aa60813cc317dcd261f809832','ad41e80686eff323d3f0c8a7baa8d7dd','',11,2,1800000000.0);
INSERT INTO "receipts" VALUES('416204cdea2ce961e262a8e48b5a1b80','243b212aa60813cc317dcd261f809832','71a4501af0fc67047c05d34c2d96810b','',12,2,1800000000.0);
INSERT INTO "receipts" VALUES('4deadeba124cc159315b80fae11d7106','243b212aa60813cc317dcd261f809832','d2871f20c95e0505b96b1ab6511bc273','',13,2,1800000000.0);
INSERT INTO "receipts" VALUES('a9c223efcc76fb29778cbee9363313e8','243b212aa60813cc317dcd261f809832','837d3e9fbe881851eb2544cff700cdc6','',14,2,1800000000.0);
INSERT INTO "receipts" VALUES('3ec2db8a902374909de5011361e10a1e','243b212aa60813cc317dcd261f809832','641f94f318cd70844daa9ee277248a31','',15,2,1800000000.0);
INSERT INTO "receipts" VALUES('41872f5dec61c3998b78d42740469d5b','39383d27d3686b62424d308294c1ff15','fd1ac813f470eca6d2cc0097bad72a11','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('41872f5dec61c3998b78d42740469d5b','acc269433073aa960314c1c97a80c0eb','7d15df38f4b9c41cd0fa7b66f4559bfb','/r/QR94WKBG',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7ca85202acb8ccd2d9d6cf3ac65b596b','d438025c254f5aa53cb53b03d589c0c2','451dc5b6d324707e5a1ef36ac13ec58c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('4c27b2dbfcc3ac333723b0d60dcfecfe','d438025c254f5aa53cb53b03d589c0c2','95aa13508887d18ae802185321d55992','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('5bd6fcfa44b94a0e3550e18739212e05','d438025c254f5aa53cb53b03d589c0c2','e80a894a1ddb4221afc544d620060b2a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('41872f5dec61c3998b78d42740469d5b','04768023765a0df3a31360218e68280a','605410ac2786961753c396dd3a7195dd','/r/QR94WKBG',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('41872f5dec61c3998b78d42740469d5b','f0acd21b590708a41c630b17572a85c4','1f1c96bb546ea788a33867404fea1189','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('41872f5dec61c3998b78d42740469d5b','cf32ffb00395b5393badc9c64847bf78','946e47d81f4913c66309edb9bb8f1c8d','/r/QR94WKBG',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7ca85202acb8ccd2d9d6cf3ac65b596b','a849ccd6a38d2a11b3267de4099ed757','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('4c27b2dbfcc3ac333723b0d60dcfecfe','a849ccd6a38d2a11b3267de4099ed757','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('5bd6fcfa44b94a0e3550e18739212e05','a849ccd6a38d2a11b3267de4099ed757','26e3edeb09495990512dd3c9905231eb','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('416204cdea2ce961e262a8e48b5a1b80','eb815c4211b6959e4a6313fef6fad47b','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('4deadeba124cc159315b80fae11d7106','eb815c4211b6959e4a6313fef6fad47b','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('a9c223efcc76fb29778cbee9363313e8','eb815c4211b6959e4a6313fef6fad47b','5a1a6385e9a1443acff4b86043525a6a','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('41872f5dec61c3998b78d42740469d5b','dd75c7e6bca29b3d66b1db8aeb6230ca','3e53f9be02b2c4e135058b48238b6ecb','/r/QR94WKBG',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('41872f5dec61c3998b78d42740469d5b','b63eed95dea77756929534778cfd8416','f0f58c93d0d28cc19cac44eb9135ab8d','/r/QR94WKBG',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('41872f5dec61c3998b78d42740469d5b','2d5866f721e58244c7fb90ce17489cb3','7dd657eeb2809ffac320db5e644cf3c2','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('41872f5dec61c3998b78d42740469d5b','bed797e6f881d8a017b5d03128bc1a8e','44243614fae20d878cdf07387d8c74bf','/r/QR94WKBG',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('7ca85202acb8ccd2d9d6cf3ac65b596b','d96695366a38c4790f3d0e43ed0b52e0','b865990bc3e690069cd36ee1b6157812','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('4c27b2dbfcc3ac333723b0d60dcfecfe','d96695366a38c4790f3d0e43ed0b52e0','cefb802d47826759a59e9674a6c1d9cd','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('5bd6fcfa44b94a0e3550e18739212e05','d96695366a38c4790f3d0e43ed0b52e0','f5cebba8e0d9dbf6747eedbc4f1a0c54','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('41872f5dec61c3998b78d42740469d5b','1b1b7a0e7b93ea38ce954b9d79e832a1','7ac04dde34daf6e627b5e4ebee76a828','/r/QR94WKBG',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('41872f5dec61c3998b78d42740469d5b','421a886699758cd54631d7c838f2ba2e','612c9ae54b6510fc84ff3ed59bd4f4ac','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('41872f5dec61c3998b78d42740469d5b','47968c95daa0b25cff84a15c4d87508e','301083dd51e426f702c19eba41166c3d','/r/QR94WKBG',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('416204cdea2ce961e262a8e48b5a1b80','39722026558e1532c9a80cda2c5b398a','36a892efec3bcdfe9d2376e0c8eb8d0c','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('4c27b2dbfcc3ac333723b0d60dcfecfe','3804f3c459dbb1fca53312c47ea775c9','26004b836180e1dbb5bba99183169c6b','',NULL,2,1800000000.0);
INSERT INTO "receipts" VALUES('5bd6fcfa44b94a0e3550e18739212e05','d32e969b55630dc510be0ade20e41cde','304d760fd7f0ee3db9cabc1f66ce6acc','/r/QR94WKBG/talk/everyone?from=1&grows=1#compose',NULL,2,1800000000.0);
CREATE TABLE rooms (
	id INTEGER NOT NULL, 
	code VARCHAR NOT NULL, 
	setup TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	edition INTEGER NOT NULL, 
	active_at DOUBLE NOT NULL, 
	requests TEXT DEFAULT '[]' NOT NULL, 
	due DOUBLE, 
	host_news VARCHAR, 
	practice BOOLEAN DEFAULT '0' NOT NULL, 
	title VARCHAR DEFAULT '' NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT uq_rooms_code UNIQUE (code)
);
INSERT INTO "rooms" VALUES(1,'TY9TSQ8J','{"settings":{"referee":false,"night_length":0,"day_length":0,"first_phase":"night","cover":true,"reasons":false,"note_batches":3,"spread_notes":false,"review_notes":false,"clues":"off","other_actions":false,"shown_on_death":"nothing","no_early_dawn":false,"self_votes":false,"idle_removal":false,"thread":false,"team_chat":true,"dead_chat":false,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false,"deal_length":0,"ends_early":false,"notes_each_minute":false,"one_screen":false,"seats":0,"zone":"","hour":null,"team_names":[]},"cast":[{"id":"don","team":"mafia","abilities":{"seek":null}},{"id":"mafioso","team":"mafia"},{"id":"framer","team":"mafia","abilities":{"plant":null}},{"id":"recruiter","team":"mafia","abilities":{"recruit":1}},{"id":"lawyer","team":"mafia","abilities":{"disguise":null}},{"id":"yakuza","team":"yakuza"},{"id":"maniac","team":"solo","abilities":{"kill":null}},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"courtesan","team":"town","abilities":{"block":null}},{"id":"thief","team":"town","abilities":{"steal":null}},{"id":"sniper","team":"town","abilities":{"kill":1}},{"id":"kamikaze","team":"town","traits":["blast"]},{"id":"mayor","team":"town","traits":["second_vote"]},{"id":"bodyguard","team":"town","abilities":{"guard":null}},{"id":"tracker","team":"town","abilities":{"track":null}},{"id":"sergeant","team":"town","traits":["heir"]},{"id":"mason","team":"town","traits":["lodge"]},{"id":"drifter","team":"neutral","traits":["recruitable"]},{"id":"jester","team":"neutral","traits":["jest"]},{"id":"civilian","team":"town"}],"counts":{"commissar":1,"doctor":1,"yakuza":0,"mafioso":1,"civilian":3},"refereed":false}',2,38,17,1800000000.0,'[]',NULL,NULL,0,'Friday''s table');
INSERT INTO "rooms" VALUES(2,'QR94WKBG','{"settings":{"referee":true,"night_length":86400,"day_length":172800,"first_phase":"night","cover":false,"reasons":true,"note_batches":3,"spread_notes":true,"review_notes":true,"clues":"written","other_actions":true,"shown_on_death":"nothing","no_early_dawn":true,"self_votes":true,"idle_removal":true,"thread":true,"team_chat":true,"dead_chat":true,"last_will":false,"masks":false,"claimable":[],"night_order":["block","steal","protect","guard","disguise","plant","check","seek","kill","recruit","manual","track"],"house_rules":"","won_by":"majority","speeches":0,"wait_for_all":false,"claim_any":false,"no_immunity":false,"deal_length":0,"ends_early":false,"notes_each_minute":false,"one_screen":false,"seats":0,"zone":"","hour":null,"team_names":[]},"cast":[{"id":"don","team":"mafia","abilities":{"seek":null}},{"id":"mafioso","team":"mafia"},{"id":"framer","team":"mafia","abilities":{"plant":null}},{"id":"recruiter","team":"mafia","abilities":{"recruit":1}},{"id":"lawyer","team":"mafia","abilities":{"disguise":null}},{"id":"yakuza","team":"yakuza"},{"id":"maniac","team":"solo","abilities":{"kill":null}},{"id":"commissar","team":"town","abilities":{"check":null}},{"id":"doctor","team":"town","abilities":{"protect":null}},{"id":"courtesan","team":"town","abilities":{"block":null}},{"id":"thief","team":"town","abilities":{"steal":null}},{"id":"sniper","team":"town","abilities":{"kill":1}},{"id":"kamikaze","team":"town","traits":["blast"]},{"id":"mayor","team":"town","traits":["second_vote"]},{"id":"bodyguard","team":"town","abilities":{"guard":null}},{"id":"tracker","team":"town","abilities":{"track":null}},{"id":"sergeant","team":"town","traits":["heir"]},{"id":"mason","team":"town","traits":["lodge"]},{"id":"drifter","team":"neutral","traits":["recruitable"]},{"id":"jester","team":"neutral","traits":["jest"]},{"id":"civilian","team":"town"}],"counts":{"commissar":1,"doctor":1,"yakuza":0,"mafioso":1,"civilian":3},"refereed":false}',2,28,21,1800000000.0,'[]',NULL,NULL,0,'Friday''s forum');
CREATE TABLE seats (
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	member_id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	profile TEXT NOT NULL, 
	status VARCHAR, 
	won BOOLEAN NOT NULL, 
	holder INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (game_id, number, holder), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_member_id FOREIGN KEY(member_id) REFERENCES members (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,1,1,'Hana','{"animal":"fox"}','mafia',0,0);
INSERT INTO "seats" VALUES(1,2,2,'Ann','{"animal":"wolf"}','town',1,0);
INSERT INTO "seats" VALUES(1,3,3,'Bob','{"animal":"owl"}','town',1,0);
INSERT INTO "seats" VALUES(1,4,4,'Cat','{"animal":"bear"}','town',1,0);
INSERT INTO "seats" VALUES(1,5,5,'Dan','{"animal":"lynx"}','town',1,0);
INSERT INTO "seats" VALUES(1,6,6,'Eve','{"animal":"raccoon"}','town',1,0);
INSERT INTO "seats" VALUES(1,7,7,'Fay','{"animal":"hare"}','town',1,0);
INSERT INTO "seats" VALUES(2,1,1,'Hana','{"animal":"fox"}',NULL,0,0);
INSERT INTO "seats" VALUES(2,2,2,'Ann','{"animal":"wolf"}',NULL,0,0);
INSERT INTO "seats" VALUES(2,3,3,'Bob','{"animal":"owl"}',NULL,0,0);
INSERT INTO "seats" VALUES(2,4,4,'Cat','{"animal":"bear"}',NULL,0,0);
INSERT INTO "seats" VALUES(2,5,5,'Dan','{"animal":"lynx"}',NULL,0,0);
INSERT INTO "seats" VALUES(2,6,6,'Eve','{"animal":"raccoon"}',NULL,0,0);
INSERT INTO "seats" VALUES(2,7,7,'Fay','{"animal":"hare"}',NULL,0,0);
INSERT INTO "seats" VALUES(3,1,9,'Ann','{"animal":"wolf"}','mafia',0,0);
INSERT INTO "seats" VALUES(3,2,10,'Bob','{"animal":"owl"}','town',1,0);
INSERT INTO "seats" VALUES(3,3,11,'Cat','{"animal":"bear"}','town',1,0);
INSERT INTO "seats" VALUES(3,4,12,'Dan','{"animal":"lynx"}','town',1,0);
INSERT INTO "seats" VALUES(3,5,13,'Eve','{"animal":"raccoon"}','town',1,0);
INSERT INTO "seats" VALUES(3,6,14,'Fay','{"animal":"hare"}','town',1,0);
INSERT INTO "seats" VALUES(3,7,15,'Gus','{"animal":"stag"}','town',1,0);
INSERT INTO "seats" VALUES(4,1,9,'Ann','{"animal":"wolf"}',NULL,0,0);
INSERT INTO "seats" VALUES(4,2,10,'Bob','{"animal":"owl"}',NULL,0,0);
INSERT INTO "seats" VALUES(4,3,11,'Cat','{"animal":"bear"}',NULL,0,0);
INSERT INTO "seats" VALUES(4,4,12,'Dan','{"animal":"lynx"}',NULL,0,0);
INSERT INTO "seats" VALUES(4,5,13,'Eve','{"animal":"raccoon"}',NULL,0,0);
INSERT INTO "seats" VALUES(4,6,14,'Fay','{"animal":"hare"}',NULL,0,0);
INSERT INTO "seats" VALUES(4,7,15,'Gus','{"animal":"stag"}',NULL,0,0);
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
CREATE TABLE unsent (
	room_id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	place VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	text VARCHAR NOT NULL, 
	CONSTRAINT pk_unsent PRIMARY KEY (room_id, person_id, place), 
	CONSTRAINT fk_unsent_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_unsent_person_id FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE INDEX ix_rooms_active_at ON rooms (active_at);
CREATE INDEX ix_rooms_due ON rooms (due);
CREATE INDEX ix_deleted_codes_at ON deleted_codes (at);
CREATE INDEX ix_former_codes_room_id ON former_codes (room_id);
CREATE INDEX ix_members_person_id ON members (person_id);
CREATE INDEX ix_unsent_person_id ON unsent (person_id);
CREATE INDEX ix_pictures_room_id ON pictures (room_id);
CREATE INDEX ix_receipts_person_id ON receipts (person_id);
CREATE INDEX ix_receipts_room_id ON receipts (room_id);
CREATE INDEX ix_receipts_at ON receipts (at);
CREATE INDEX ix_games_bots_due ON games (bots_due);
CREATE INDEX ix_games_host_id ON games (host_id);
CREATE INDEX ix_games_due ON games (due);
CREATE INDEX ix_seats_member_id ON seats (member_id);
CREATE INDEX ix_readers_member_id ON readers (member_id);
CREATE INDEX ix_readers_person_id ON readers (person_id);
CREATE INDEX ix_events_game_id_audience_turn_kind ON events (game_id, audience, turn, kind);
CREATE INDEX ix_posts_game_id_channel_seat_number ON posts (game_id, channel, seat, number);
COMMIT;
