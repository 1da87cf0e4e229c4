-- ada's token: e6608de197c6115d6d2fd4b0945b437c4afed161
-- the guest's token: 867e5b62113971d1569e20a2a02329b8594d3a7f
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE fuzhou_seats (
	table_id INTEGER NOT NULL, 
	position SMALLINT NOT NULL, 
	user_id INTEGER NOT NULL, 
	deadline DOUBLE NOT NULL, 
	split BLOB, 
	score INTEGER, 
	PRIMARY KEY (table_id, position), 
	FOREIGN KEY(table_id) REFERENCES fuzhou_tables (id), 
	FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "fuzhou_seats" VALUES(1,0,6,1.79836669511574411394e+09,X'1A280418161E0C2D0917140B03',-1);
INSERT INTO "fuzhou_seats" VALUES(1,1,7,1.79836669512735271457e+09,X'2731211C2F0024302E061F1D22',8);
INSERT INTO "fuzhou_seats" VALUES(1,2,8,1.79836669512995100017e+09,X'2329122B02111B2619200A0E33',-13);
INSERT INTO "fuzhou_seats" VALUES(1,3,9,1.79836669513559556008e+09,X'32010D2A25071505080F102C13',6);
INSERT INTO "fuzhou_seats" VALUES(2,0,6,4102444800.0,X'20300D212E330A2A1127070204',NULL);
INSERT INTO "fuzhou_seats" VALUES(2,1,7,4102444800.0,X'1B2C2B321A251809230F011D22',NULL);
INSERT INTO "fuzhou_seats" VALUES(2,2,8,4102444800.0,X'082F10261C280B311E241F120E',NULL);
INSERT INTO "fuzhou_seats" VALUES(2,3,9,4102444800.0,NULL,NULL);
INSERT INTO "fuzhou_seats" VALUES(3,0,6,4102444800.0,NULL,NULL);
CREATE TABLE fuzhou_tables (
	id INTEGER NOT NULL, 
	deck BLOB NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	seats_taken SMALLINT NOT NULL, 
	due_at DOUBLE, 
	settled_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "fuzhou_tables" VALUES(1,X'1A280418161E0C092D17140B032731211C2F002E2430061F1D2223292B1202111B2619200A0E3332010D2A250715080F102C0513',1.79836663511574411386e+09,4,NULL,1.79836663519357132915e+09);
INSERT INTO "fuzhou_tables" VALUES(2,X'2030212E330D0A2A11270702041B2C2B321A251809230F011D22082F10261C1E280B241F31120E172D29030500190C1306151416',1.79836663521085429184e+09,4,4102444800.0,NULL);
INSERT INTO "fuzhou_tables" VALUES(3,X'201F2E0F05101200232F33110C212931160314041E1719241A2B061C151D1B1813070E0B32090122022A30270D0A282C25082D26',1.79836663536098861695e+09,1,NULL,NULL);
CREATE TABLE high_scores (
	user_id INTEGER NOT NULL, 
	board TEXT NOT NULL, 
	score INTEGER NOT NULL, 
	PRIMARY KEY (user_id, board), 
	FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "high_scores" VALUES(9,'drop2048-1',16);
CREATE TABLE match_actions (
	match_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seat SMALLINT NOT NULL, 
	action TEXT NOT NULL, time BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (match_id, number), 
	FOREIGN KEY(match_id) REFERENCES matches (id)
)
 WITHOUT ROWID

;
INSERT INTO "match_actions" VALUES(1,0,1,'bid 2',5);
INSERT INTO "match_actions" VALUES(1,1,2,'pass',11);
INSERT INTO "match_actions" VALUES(1,2,0,'pass',15);
INSERT INTO "match_actions" VALUES(1,3,1,'#3 $3',19);
INSERT INTO "match_actions" VALUES(1,4,2,'pass',22);
INSERT INTO "match_actions" VALUES(1,5,0,'pass',27);
INSERT INTO "match_actions" VALUES(1,6,1,'$4',31);
INSERT INTO "match_actions" VALUES(1,7,2,'#2',35);
INSERT INTO "match_actions" VALUES(1,8,0,'BJ',38);
INSERT INTO "match_actions" VALUES(1,9,1,'RJ',44);
INSERT INTO "match_actions" VALUES(1,10,2,'pass',47);
INSERT INTO "match_actions" VALUES(1,11,0,'pass',50);
INSERT INTO "match_actions" VALUES(1,12,1,'$5',55);
INSERT INTO "match_actions" VALUES(1,13,2,'$A',61);
INSERT INTO "match_actions" VALUES(1,14,0,'&2',65);
INSERT INTO "match_actions" VALUES(1,15,1,'pass',71);
INSERT INTO "match_actions" VALUES(1,16,2,'pass',76);
INSERT INTO "match_actions" VALUES(1,17,0,'*4 #4',82);
INSERT INTO "match_actions" VALUES(1,18,1,'pass',90);
INSERT INTO "match_actions" VALUES(1,19,2,'pass',97);
INSERT INTO "match_actions" VALUES(1,20,0,'*5 #5',107);
INSERT INTO "match_actions" VALUES(1,21,1,'pass',115);
INSERT INTO "match_actions" VALUES(1,22,2,'pass',120);
INSERT INTO "match_actions" VALUES(1,23,0,'#6 &6 $6',124);
INSERT INTO "match_actions" VALUES(1,24,1,'pass',129);
INSERT INTO "match_actions" VALUES(1,25,2,'pass',134);
INSERT INTO "match_actions" VALUES(1,26,0,'*9 $9',140);
INSERT INTO "match_actions" VALUES(1,27,1,'pass',144);
INSERT INTO "match_actions" VALUES(1,28,2,'pass',150);
INSERT INTO "match_actions" VALUES(1,29,0,'*10',154);
INSERT INTO "match_actions" VALUES(1,30,1,'$2',161);
INSERT INTO "match_actions" VALUES(1,31,2,'pass',166);
INSERT INTO "match_actions" VALUES(1,32,0,'pass',172);
INSERT INTO "match_actions" VALUES(1,33,1,'#7 &7',176);
INSERT INTO "match_actions" VALUES(1,34,2,'pass',180);
INSERT INTO "match_actions" VALUES(1,35,0,'pass',185);
INSERT INTO "match_actions" VALUES(1,36,1,'*8 &8',190);
INSERT INTO "match_actions" VALUES(1,37,2,'pass',194);
INSERT INTO "match_actions" VALUES(1,38,0,'pass',199);
INSERT INTO "match_actions" VALUES(1,39,1,'#10 $10',204);
INSERT INTO "match_actions" VALUES(1,40,2,'pass',211);
INSERT INTO "match_actions" VALUES(1,41,0,'pass',216);
INSERT INTO "match_actions" VALUES(1,42,1,'$J',220);
INSERT INTO "match_actions" VALUES(1,43,2,'&A',225);
INSERT INTO "match_actions" VALUES(1,44,0,'pass',231);
INSERT INTO "match_actions" VALUES(1,45,1,'*2',236);
INSERT INTO "match_actions" VALUES(1,46,2,'pass',240);
INSERT INTO "match_actions" VALUES(1,47,0,'pass',245);
INSERT INTO "match_actions" VALUES(1,48,1,'*Q &Q',249);
INSERT INTO "match_actions" VALUES(1,49,2,'pass',253);
INSERT INTO "match_actions" VALUES(1,50,0,'pass',258);
INSERT INTO "match_actions" VALUES(1,51,1,'*K &K $K',262);
INSERT INTO "match_actions" VALUES(1,52,2,'pass',266);
INSERT INTO "match_actions" VALUES(1,53,0,'pass',271);
INSERT INTO "match_actions" VALUES(1,54,1,'#A',275);
INSERT INTO "match_actions" VALUES(2,0,2,'bid 2',2);
INSERT INTO "match_actions" VALUES(2,1,0,'pass',7);
INSERT INTO "match_actions" VALUES(2,2,1,'pass',12);
INSERT INTO "match_actions" VALUES(2,3,2,'#3 &3',16);
INSERT INTO "match_actions" VALUES(2,4,0,'pass',21);
INSERT INTO "match_actions" VALUES(2,5,1,'pass',25);
INSERT INTO "match_actions" VALUES(2,6,2,'*4 $4',29);
INSERT INTO "match_actions" VALUES(3,0,0,'*2 &2 &4 | &6 #7 $7 *8 #9 | *J &J #Q #K #A',2);
INSERT INTO "match_actions" VALUES(3,1,1,'#2 $2 #3 | &3 $3 #5 $6 $8 | *9 &9 $10 *Q $K',7);
INSERT INTO "match_actions" VALUES(4,0,-1,'',900);
INSERT INTO "match_actions" VALUES(4,1,0,'drop',909);
INSERT INTO "match_actions" VALUES(4,2,0,'drop',915);
INSERT INTO "match_actions" VALUES(4,3,0,'drop',919);
INSERT INTO "match_actions" VALUES(4,4,0,'drop',923);
INSERT INTO "match_actions" VALUES(4,5,0,'left',935);
INSERT INTO "match_actions" VALUES(4,6,0,'quit',939);
INSERT INTO "match_actions" VALUES(5,0,-1,'',900);
INSERT INTO "match_actions" VALUES(5,1,0,'drop',905);
INSERT INTO "match_actions" VALUES(5,2,0,'drop',909);
INSERT INTO "match_actions" VALUES(5,3,0,'drop',913);
INSERT INTO "match_actions" VALUES(5,4,0,'drop',917);
INSERT INTO "match_actions" VALUES(5,5,0,'left',922);
INSERT INTO "match_actions" VALUES(5,6,0,'pause',926);
CREATE TABLE match_seats (
	match_id INTEGER NOT NULL, 
	position SMALLINT NOT NULL, 
	user_id INTEGER NOT NULL, 
	deserted BOOLEAN NOT NULL, 
	score INTEGER, 
	coins INTEGER, 
	rating INTEGER, 
	PRIMARY KEY (match_id, position), 
	FOREIGN KEY(match_id) REFERENCES matches (id), 
	FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "match_seats" VALUES(1,0,6,0,-2,-20,-8);
INSERT INTO "match_seats" VALUES(1,1,7,0,4,40,16);
INSERT INTO "match_seats" VALUES(1,2,8,0,-2,-20,-8);
INSERT INTO "match_seats" VALUES(2,0,6,0,NULL,NULL,NULL);
INSERT INTO "match_seats" VALUES(2,1,7,0,NULL,NULL,NULL);
INSERT INTO "match_seats" VALUES(2,2,8,0,NULL,NULL,NULL);
INSERT INTO "match_seats" VALUES(3,0,9,0,6,60,0);
INSERT INTO "match_seats" VALUES(3,1,10,0,-6,-60,0);
INSERT INTO "match_seats" VALUES(4,0,9,0,16,0,0);
INSERT INTO "match_seats" VALUES(5,0,9,0,NULL,NULL,NULL);
CREATE TABLE matches (
	id INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	code TEXT NOT NULL, 
	private BOOLEAN NOT NULL, 
	rated BOOLEAN NOT NULL, 
	options JSON NOT NULL, 
	setup JSON NOT NULL, 
	first_turn INTEGER NOT NULL, 
	started_at DOUBLE NOT NULL, 
	ended_at DOUBLE, node TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES(1,'doudizhu','DJ3GPG',0,1,'{"turn_seconds": 20}','{"deals": [{"deck": "*9 #J #6 &2 $Q BJ $9 #4 &6 #K #5 *A $6 *4 *10 *J *5 &K #7 #3 RJ $K &8 *Q &Q $2 #A *K *2 #10 $3 $5 *8 &7 #Q &4 #2 &10 $7 $8 $A *7 &3 *6 *3 &9 &J &A #9 &5 #8 $J $10 $4", "first_bidder": 1}, {"deck": "&2 $6 $3 &5 *A #9 #2 &8 *Q &K BJ $2 $K *7 *3 #7 #6 $8 &3 #A $Q *4 #J *10 *6 &A *9 &J $4 &9 #3 *J $A #5 $5 *2 #Q $J $10 &6 $9 &4 *8 &Q #4 RJ *K #10 *5 &7 $7 #K #8 &10", "first_bidder": 1}, {"deck": "&6 *3 #3 $K &5 #7 BJ &A *K #10 *8 $4 $2 &Q #5 &10 $3 $10 &K #2 &9 &4 $A #8 *5 $5 *4 *A $7 RJ &2 $6 *9 $8 $Q &3 #Q &J *J *7 &7 *10 #4 #A #K $J *2 #9 #J #6 $9 *Q *6 &8", "first_bidder": 2}, {"deck": "$A #6 $8 &6 &3 &A &K *6 #Q *2 *A &Q #K #7 #9 *4 *9 &J $Q &10 *Q &2 *5 $5 #4 $9 #A #8 *10 #10 #J $K $10 $6 &4 #3 *7 #2 $3 *J #5 RJ $J &5 &8 $7 *K &7 &9 *3 *8 $2 $4 BJ", "first_bidder": 2}, {"deck": "*Q $J &7 $10 #9 *4 #7 RJ *6 $8 *3 #K #2 $3 #6 #A *9 &A &8 $7 $9 *8 $Q *J *7 &K $K #10 #8 *5 $4 &3 &9 $2 #4 #Q &4 $A #J *K BJ *10 &5 &6 $5 #3 &J &2 *2 &10 *A $6 &Q #5", "first_bidder": 1}, {"deck": "*7 #5 #9 #4 *9 $Q &4 *10 &5 &7 $K *3 #6 &Q *2 RJ $6 #K &J *5 &K $7 &2 #J BJ $A #A $8 &A *4 $3 $2 $9 $4 #2 &8 *Q #7 *6 *K *8 *A *J $10 #Q &6 &3 #8 #10 $J &9 #3 &10 $5", "first_bidder": 2}, {"deck": "*8 &Q $Q $4 #10 $3 $8 &7 $K &2 $10 *6 #9 *J *7 *A &3 #6 $6 *K *3 *9 &K #2 #8 #3 &J *10 &9 &6 #J RJ *4 *5 *Q $A $9 $7 #K #Q #5 &4 #4 #7 *2 &10 BJ $5 $2 $J #A &8 &A &5", "first_bidder": 2}, {"deck": "BJ #9 &8 $10 &J &K &3 *10 #8 &7 *5 &2 $9 &9 #10 *J &A #J *K #4 #7 &10 *4 $8 #2 *6 *8 #K *Q *9 &6 $7 #Q $6 $5 $2 $J $4 RJ &Q #5 $3 $K #6 *A $A &4 #A *2 &5 #3 *3 *7 $Q", "first_bidder": 1}]}',1,1.79836663796932148939e+09,1.79836663824853014949e+09,'7a00363318ea4a4d');
INSERT INTO "matches" VALUES(2,'doudizhu','DJ3GPG',0,1,'{"turn_seconds": 20}','{"deals": [{"deck": "$A $3 $Q #K *8 &10 *A $9 *10 #6 &8 *3 RJ *J $K $8 &5 #8 *7 &6 $J #7 &Q $7 *5 #2 #4 &2 *6 &4 *2 &A &K #A #3 *Q &3 $6 $5 $10 *9 #J *4 $2 BJ #5 #9 &J &9 #Q *K #10 &7 $4", "first_bidder": 2}, {"deck": "#5 $4 #K *10 *K &4 &K $A *6 $Q *4 &10 &7 $2 $6 RJ #6 &9 *A *8 $8 $K $5 $7 *2 &Q &3 &A $J $10 &5 *7 #Q *9 *J #2 #3 &J &8 #4 *5 #A $9 *3 #8 *Q #J &6 BJ &2 #7 #10 #9 $3", "first_bidder": 0}, {"deck": "$5 #10 *3 #K *6 *8 $3 *K &10 #4 &7 #8 *7 #7 #A $6 &A *5 &3 $10 #6 $J &J &6 #2 *4 $4 &4 &K $Q #J &5 &9 *J $A #Q *10 $2 #5 $K BJ &8 $7 RJ #3 #9 *Q $9 $8 *9 *2 *A &2 &Q", "first_bidder": 2}, {"deck": "*10 #K *A $7 *8 BJ &9 *6 #8 RJ $2 *9 #4 *Q #10 #2 $J &7 #5 $3 &5 $A &4 *5 &A $9 *2 #6 $8 &2 &J #J *7 $5 #3 *4 #A &6 &8 #Q #9 $6 $4 $Q &3 *K #7 &K $K $10 &Q &10 *3 *J", "first_bidder": 2}, {"deck": "#3 &4 $A #J &A $J *7 *10 #2 #4 $10 #10 *Q *4 $4 *J $6 $8 *2 $7 *9 *3 *8 $3 $K $Q &9 &10 &3 #5 &J #6 #K &8 &7 #A #8 $2 $5 &6 &5 *A &Q &K *5 #Q #9 *6 $9 *K BJ RJ #7 &2", "first_bidder": 0}, {"deck": "&7 $6 *4 *A #J #A $K *6 #Q &6 &8 #3 $4 &4 *2 *5 $J &2 BJ &A #2 &K #9 $5 *9 #6 $3 $A *7 *Q #10 &J &3 *10 $2 $8 *3 $Q #7 &5 #K #8 *J RJ &9 *8 #5 $7 &Q &10 $10 *K $9 #4", "first_bidder": 1}, {"deck": "#2 *Q &6 #8 #5 *K *7 &K &Q *A *9 &A RJ #6 #K $K &7 *10 *5 &5 &8 $Q *4 &4 *2 #9 $A *3 #A *8 &10 &J $4 &2 *J &3 $8 $9 BJ &9 #Q $10 $2 #4 #3 #10 *6 $5 #J $7 $6 #7 $J $3", "first_bidder": 2}, {"deck": "$Q *5 &K &A #J *4 &10 &7 #8 *Q &6 #Q *8 #2 $6 $7 #A *9 #9 $A $5 #K *K *A $10 &8 $4 #5 $9 $3 #3 *10 BJ &J &9 $8 *7 $K $J &Q &5 &4 *J RJ #10 &2 *3 #4 &3 #6 #7 $2 *2 *6", "first_bidder": 1}]}',57,1.79836663826111865047e+09,NULL,'7a00363318ea4a4d');
INSERT INTO "matches" VALUES(3,'thirteen','XH4UD6',1,0,'{"turn_seconds": 600, "seats": 2}','{"hands": ["*2 &2 &4 &6 #7 $7 *8 #9 *J &J #Q #K #A", "#2 $2 #3 &3 $3 #5 $6 $8 *9 &9 $10 *Q $K"]}',1,1.79836663831983947746e+09,1.79836663833067107202e+09,'7a00363318ea4a4d');
INSERT INTO "matches" VALUES(4,'drop2048','JJ4PT6',1,0,'{"turn_seconds": 600, "difficulty": 1}','{"key": "9b44baf5264ed787f87a7976ad448abd", "difficulty": 1}',1,1.79836663834603166576e+09,1.79836663928873896601e+09,'7a00363318ea4a4d');
INSERT INTO "matches" VALUES(5,'drop2048','JS4CWE',1,0,'{"turn_seconds": 600, "difficulty": 1}','{"key": "952989c17d9c649a8bd5bb710a77ec0c", "difficulty": 1}',1,1.79836663931955909731e+09,NULL,'7a00363318ea4a4d');
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	url TEXT NOT NULL, 
	beats BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "nodes" VALUES('7a00363318ea4a4d','',0);
CREATE TABLE ratings (
	user_id INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	rating INTEGER NOT NULL, 
	PRIMARY KEY (user_id, game), 
	FOREIGN KEY(user_id) REFERENCES users (id)
)
 WITHOUT ROWID

;
INSERT INTO "ratings" VALUES(6,'doudizhu',1492);
INSERT INTO "ratings" VALUES(8,'doudizhu',1492);
INSERT INTO "ratings" VALUES(7,'doudizhu',1516);
CREATE TABLE tokens (
	digest BLOB NOT NULL, 
	user_id INTEGER NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "tokens" VALUES(X'81C49AC6D0AE084E494A418DCB125D99226D5324EFBA08DFDD34A39F54988963',6,4102444800.0);
INSERT INTO "tokens" VALUES(X'142A8A4E7AF833D99EF23FE85DFA3BB3892E773D396FEB6A933ABCAB807C2CF6',7,4102444800.0);
INSERT INTO "tokens" VALUES(X'C2048C7DB2A4BB1CAD50817A902907423C2A02C6A4450B29B3DE609B59F1E611',8,4102444800.0);
INSERT INTO "tokens" VALUES(X'077C40384DADABAF72F661B8BAF06E57F4D358B3810C839636F7BA58982ED0F0',9,4102444800.0);
INSERT INTO "tokens" VALUES(X'E39FD9489B0B7DF8DDA78C1D833D49DA2DCE6727B53490452A196C6AC6E81EC3',10,1000000000.0);
CREATE TABLE users (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	password_hash TEXT, 
	student_number TEXT, 
	is_bot BOOLEAN NOT NULL, 
	score INTEGER NOT NULL, coins INTEGER DEFAULT '1000' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "users" VALUES(1,'bot-plum',NULL,NULL,1,0,1000);
INSERT INTO "users" VALUES(2,'bot-orchid',NULL,NULL,1,0,1000);
INSERT INTO "users" VALUES(3,'bot-bamboo',NULL,NULL,1,0,1000);
INSERT INTO "users" VALUES(4,'bot-lotus',NULL,NULL,1,0,1000);
INSERT INTO "users" VALUES(5,'bot-pine',NULL,NULL,1,0,1000);
INSERT INTO "users" VALUES(6,'ada','$argon2id$v=19$m=19456,t=2,p=1$246Es3hz9ys1duuZ5kcC1w$GyqhIIOIxKkwJXOOt/MZp69SaTGhnsoZF+TjSJxm+Zw','031702',0,0,980);
INSERT INTO "users" VALUES(7,'bob','$argon2id$v=19$m=19456,t=2,p=1$4UsOeNY/GubYEnXOkqm01w$sSKB/aaNe0GLoMZwkFh4xVYO3ni8tpR1k+TONex24Jo',NULL,0,8,1040);
INSERT INTO "users" VALUES(8,'小明','$argon2id$v=19$m=19456,t=2,p=1$LnumhzP3wvC7bIKPJsaILg$zhqGJ0EkhHMHme9HNSnlzSioU4xt+cev+xhsQhgXb1A',NULL,0,0,980);
INSERT INTO "users" VALUES(9,'dee','$argon2id$v=19$m=19456,t=2,p=1$JIBgKSqaPUIEIZKsa8IwVw$WNP5gntsVpn4/EZrFd6HqWYrjwn+a9ik9PbpuVP4B9M',NULL,0,6,1060);
INSERT INTO "users" VALUES(10,'guest-a5d47a05',NULL,NULL,0,0,940);
CREATE UNIQUE INDEX users_by_name ON users (name);
CREATE UNIQUE INDEX users_by_student_number ON users (student_number);
CREATE INDEX tokens_by_expiry ON tokens (expires_at);
CREATE INDEX fuzhou_tables_with_room ON fuzhou_tables (id) WHERE seats_taken < 4;
CREATE INDEX fuzhou_tables_due ON fuzhou_tables (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX fuzhou_seats_by_user ON fuzhou_seats (user_id, table_id);
CREATE INDEX fuzhou_seats_unsettled ON fuzhou_seats (user_id) WHERE score IS NULL;
CREATE UNIQUE INDEX match_seats_by_user ON match_seats (user_id, match_id);
CREATE INDEX high_scores_by_board ON high_scores (board, score, user_id);
CREATE INDEX matches_running_by_node ON matches (node) WHERE ended_at IS NULL;
CREATE INDEX matches_running_by_code ON matches (code) WHERE ended_at IS NULL;
CREATE INDEX match_seats_unsettled ON match_seats (user_id) WHERE score IS NULL;
CREATE INDEX users_by_coins ON users (coins, id);
CREATE INDEX ratings_by_game ON ratings (game, rating, user_id);
COMMIT;
