-- ada's token: f91737afbd134735c725ebfe9e5d91825b8dcae0
-- the guest's token: 4b01f57216886d926b7363a458adf1ad4284085e
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.fuzhou_seats (
    table_id integer NOT NULL,
    "position" smallint NOT NULL,
    user_id integer NOT NULL,
    deadline double precision NOT NULL,
    split bytea,
    score integer
);
CREATE TABLE public.fuzhou_tables (
    id integer NOT NULL,
    deck bytea NOT NULL,
    opened_at double precision NOT NULL,
    seats_taken smallint NOT NULL,
    due_at double precision,
    settled_at double precision
);
CREATE SEQUENCE public.fuzhou_tables_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.fuzhou_tables_id_seq OWNED BY public.fuzhou_tables.id;
CREATE TABLE public.high_scores (
    user_id integer NOT NULL,
    board text NOT NULL,
    score integer NOT NULL
);
CREATE TABLE public.match_actions (
    match_id integer NOT NULL,
    number integer NOT NULL,
    seat smallint NOT NULL,
    action text NOT NULL,
    "time" bigint DEFAULT '0'::bigint NOT NULL
);
CREATE TABLE public.match_seats (
    match_id integer NOT NULL,
    "position" smallint NOT NULL,
    user_id integer NOT NULL,
    deserted boolean NOT NULL,
    score integer,
    coins integer,
    rating integer
);
CREATE TABLE public.matches (
    id integer NOT NULL,
    game text NOT NULL,
    code text NOT NULL,
    private boolean NOT NULL,
    rated boolean NOT NULL,
    options json NOT NULL,
    setup json NOT NULL,
    first_turn integer NOT NULL,
    started_at double precision NOT NULL,
    ended_at double precision,
    node text DEFAULT ''::text NOT NULL
);
CREATE SEQUENCE public.matches_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.matches_id_seq OWNED BY public.matches.id;
CREATE TABLE public.nodes (
    id text NOT NULL,
    url text NOT NULL,
    beats bigint NOT NULL
);
CREATE TABLE public.ratings (
    user_id integer NOT NULL,
    game text NOT NULL,
    rating integer NOT NULL
);
CREATE TABLE public.tokens (
    digest bytea NOT NULL,
    user_id integer NOT NULL,
    expires_at double precision NOT NULL
);
CREATE TABLE public.users (
    id integer NOT NULL,
    name text NOT NULL,
    password_hash text,
    student_number text,
    is_bot boolean NOT NULL,
    score integer NOT NULL,
    coins integer DEFAULT 1000 NOT NULL
);
CREATE SEQUENCE public.users_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.users_id_seq OWNED BY public.users.id;
ALTER TABLE ONLY public.fuzhou_tables ALTER COLUMN id SET DEFAULT nextval('public.fuzhou_tables_id_seq'::regclass);
ALTER TABLE ONLY public.matches ALTER COLUMN id SET DEFAULT nextval('public.matches_id_seq'::regclass);
ALTER TABLE ONLY public.users ALTER COLUMN id SET DEFAULT nextval('public.users_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0004');
INSERT INTO public.fuzhou_seats VALUES (1, 0, 6, 1798366702.8738747, '\x1a280418161e0c2d0917140b03', -1);
INSERT INTO public.fuzhou_seats VALUES (1, 1, 7, 1798366702.8823512, '\x2731211c2f0024302e061f1d22', 8);
INSERT INTO public.fuzhou_seats VALUES (1, 2, 8, 1798366702.8852727, '\x2329122b02111b2619200a0e33', -13);
INSERT INTO public.fuzhou_seats VALUES (1, 3, 9, 1798366702.8888521, '\x32010d2a25071505080f102c13', 6);
INSERT INTO public.fuzhou_seats VALUES (2, 0, 6, 4102444800, '\x20300d212e330a2a1127070204', NULL);
INSERT INTO public.fuzhou_seats VALUES (2, 1, 7, 4102444800, '\x1b2c2b321a251809230f011d22', NULL);
INSERT INTO public.fuzhou_seats VALUES (2, 2, 8, 4102444800, '\x082f10261c280b311e241f120e', NULL);
INSERT INTO public.fuzhou_seats VALUES (2, 3, 9, 4102444800, NULL, NULL);
INSERT INTO public.fuzhou_seats VALUES (3, 0, 6, 4102444800, NULL, NULL);
INSERT INTO public.fuzhou_tables VALUES (1, '\x1a280418161e0c092d17140b032731211c2f002e2430061f1d2223292b1202111b2619200a0e3332010d2a250715080f102c0513', 1798366642.8738747, 4, NULL, 1798366642.9107816);
INSERT INTO public.fuzhou_tables VALUES (3, '\x201f2e0f05101200232f33110c212931160314041e1719241a2b061c151d1b1813070e0b32090122022a30270d0a282c25082d26', 1798366642.9582067, 1, NULL, NULL);
INSERT INTO public.fuzhou_tables VALUES (2, '\x2030212e330d0a2a11270702041b2c2b321a251809230f011d22082f10261c1e280b241f31120e172d29030500190c1306151416', 1798366642.9181101, 4, 4102444800, NULL);
INSERT INTO public.high_scores VALUES (9, 'drop2048-1', 16);
INSERT INTO public.match_actions VALUES (1, 0, 1, 'bid 2', 9);
INSERT INTO public.match_actions VALUES (1, 1, 2, 'pass', 17);
INSERT INTO public.match_actions VALUES (1, 2, 0, 'pass', 21);
INSERT INTO public.match_actions VALUES (1, 3, 1, '#3 $3', 27);
INSERT INTO public.match_actions VALUES (1, 4, 2, 'pass', 32);
INSERT INTO public.match_actions VALUES (1, 5, 0, 'pass', 38);
INSERT INTO public.match_actions VALUES (1, 6, 1, '$4', 42);
INSERT INTO public.match_actions VALUES (1, 7, 2, '#2', 48);
INSERT INTO public.match_actions VALUES (1, 8, 0, 'BJ', 52);
INSERT INTO public.match_actions VALUES (1, 9, 1, 'RJ', 57);
INSERT INTO public.match_actions VALUES (1, 10, 2, 'pass', 62);
INSERT INTO public.match_actions VALUES (1, 11, 0, 'pass', 67);
INSERT INTO public.match_actions VALUES (1, 12, 1, '$5', 73);
INSERT INTO public.match_actions VALUES (1, 13, 2, '$A', 77);
INSERT INTO public.match_actions VALUES (1, 14, 0, '&2', 85);
INSERT INTO public.match_actions VALUES (1, 15, 1, 'pass', 90);
INSERT INTO public.match_actions VALUES (1, 16, 2, 'pass', 96);
INSERT INTO public.match_actions VALUES (1, 17, 0, '*4 #4', 101);
INSERT INTO public.match_actions VALUES (1, 18, 1, 'pass', 106);
INSERT INTO public.match_actions VALUES (1, 19, 2, 'pass', 110);
INSERT INTO public.match_actions VALUES (1, 20, 0, '*5 #5', 116);
INSERT INTO public.match_actions VALUES (1, 21, 1, 'pass', 121);
INSERT INTO public.match_actions VALUES (1, 22, 2, 'pass', 125);
INSERT INTO public.match_actions VALUES (1, 23, 0, '#6 &6 $6', 131);
INSERT INTO public.match_actions VALUES (1, 24, 1, 'pass', 137);
INSERT INTO public.match_actions VALUES (1, 25, 2, 'pass', 141);
INSERT INTO public.match_actions VALUES (1, 26, 0, '*9 $9', 147);
INSERT INTO public.match_actions VALUES (1, 27, 1, 'pass', 152);
INSERT INTO public.match_actions VALUES (1, 28, 2, 'pass', 157);
INSERT INTO public.match_actions VALUES (1, 29, 0, '*10', 162);
INSERT INTO public.match_actions VALUES (1, 30, 1, '$2', 168);
INSERT INTO public.match_actions VALUES (1, 31, 2, 'pass', 173);
INSERT INTO public.match_actions VALUES (1, 32, 0, 'pass', 178);
INSERT INTO public.match_actions VALUES (1, 33, 1, '#7 &7', 183);
INSERT INTO public.match_actions VALUES (1, 34, 2, 'pass', 188);
INSERT INTO public.match_actions VALUES (1, 35, 0, 'pass', 193);
INSERT INTO public.match_actions VALUES (1, 36, 1, '*8 &8', 197);
INSERT INTO public.match_actions VALUES (1, 37, 2, 'pass', 203);
INSERT INTO public.match_actions VALUES (1, 38, 0, 'pass', 208);
INSERT INTO public.match_actions VALUES (1, 39, 1, '#10 $10', 213);
INSERT INTO public.match_actions VALUES (1, 40, 2, 'pass', 218);
INSERT INTO public.match_actions VALUES (1, 41, 0, 'pass', 223);
INSERT INTO public.match_actions VALUES (1, 42, 1, '$J', 227);
INSERT INTO public.match_actions VALUES (1, 43, 2, '&A', 232);
INSERT INTO public.match_actions VALUES (1, 44, 0, 'pass', 236);
INSERT INTO public.match_actions VALUES (1, 45, 1, '*2', 241);
INSERT INTO public.match_actions VALUES (1, 46, 2, 'pass', 247);
INSERT INTO public.match_actions VALUES (1, 47, 0, 'pass', 252);
INSERT INTO public.match_actions VALUES (1, 48, 1, '*Q &Q', 256);
INSERT INTO public.match_actions VALUES (1, 49, 2, 'pass', 261);
INSERT INTO public.match_actions VALUES (1, 50, 0, 'pass', 266);
INSERT INTO public.match_actions VALUES (1, 51, 1, '*K &K $K', 271);
INSERT INTO public.match_actions VALUES (1, 52, 2, 'pass', 275);
INSERT INTO public.match_actions VALUES (1, 53, 0, 'pass', 280);
INSERT INTO public.match_actions VALUES (1, 54, 1, '#A', 284);
INSERT INTO public.match_actions VALUES (2, 0, 2, 'bid 2', 4);
INSERT INTO public.match_actions VALUES (2, 1, 0, 'pass', 9);
INSERT INTO public.match_actions VALUES (2, 2, 1, 'pass', 18);
INSERT INTO public.match_actions VALUES (2, 3, 2, '#3 &3', 27);
INSERT INTO public.match_actions VALUES (2, 4, 0, 'pass', 33);
INSERT INTO public.match_actions VALUES (2, 5, 1, 'pass', 38);
INSERT INTO public.match_actions VALUES (2, 6, 2, '*4 $4', 44);
INSERT INTO public.match_actions VALUES (3, 0, 0, '*2 &2 &4 | &6 #7 $7 *8 #9 | *J &J #Q #K #A', 2);
INSERT INTO public.match_actions VALUES (3, 1, 1, '#2 $2 #3 | &3 $3 #5 $6 $8 | *9 &9 $10 *Q $K', 8);
INSERT INTO public.match_actions VALUES (4, 0, -1, '', 900);
INSERT INTO public.match_actions VALUES (4, 1, 0, 'drop', 905);
INSERT INTO public.match_actions VALUES (4, 2, 0, 'drop', 910);
INSERT INTO public.match_actions VALUES (4, 3, 0, 'drop', 915);
INSERT INTO public.match_actions VALUES (4, 4, 0, 'drop', 919);
INSERT INTO public.match_actions VALUES (4, 5, 0, 'left', 923);
INSERT INTO public.match_actions VALUES (4, 6, 0, 'quit', 927);
INSERT INTO public.match_actions VALUES (5, 0, -1, '', 900);
INSERT INTO public.match_actions VALUES (5, 1, 0, 'drop', 909);
INSERT INTO public.match_actions VALUES (5, 2, 0, 'drop', 915);
INSERT INTO public.match_actions VALUES (5, 3, 0, 'drop', 920);
INSERT INTO public.match_actions VALUES (5, 4, 0, 'drop', 924);
INSERT INTO public.match_actions VALUES (5, 5, 0, 'left', 928);
INSERT INTO public.match_actions VALUES (5, 6, 0, 'pause', 937);
INSERT INTO public.match_seats VALUES (1, 0, 6, false, -2, -20, -8);
INSERT INTO public.match_seats VALUES (1, 1, 7, false, 4, 40, 16);
INSERT INTO public.match_seats VALUES (1, 2, 8, false, -2, -20, -8);
INSERT INTO public.match_seats VALUES (2, 0, 6, false, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES (2, 1, 7, false, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES (2, 2, 8, false, NULL, NULL, NULL);
INSERT INTO public.match_seats VALUES (3, 0, 9, false, 6, 60, 0);
INSERT INTO public.match_seats VALUES (3, 1, 10, false, -6, -60, 0);
INSERT INTO public.match_seats VALUES (4, 0, 9, false, 16, 0, 0);
INSERT INTO public.match_seats VALUES (5, 0, 9, false, NULL, NULL, NULL);
INSERT INTO public.matches VALUES (1, 'doudizhu', 'D7K337', false, true, '{"turn_seconds": 20}', '{"deals": [{"deck": "*9 #J #6 &2 $Q BJ $9 #4 &6 #K #5 *A $6 *4 *10 *J *5 &K #7 #3 RJ $K &8 *Q &Q $2 #A *K *2 #10 $3 $5 *8 &7 #Q &4 #2 &10 $7 $8 $A *7 &3 *6 *3 &9 &J &A #9 &5 #8 $J $10 $4", "first_bidder": 1}, {"deck": "&2 $6 $3 &5 *A #9 #2 &8 *Q &K BJ $2 $K *7 *3 #7 #6 $8 &3 #A $Q *4 #J *10 *6 &A *9 &J $4 &9 #3 *J $A #5 $5 *2 #Q $J $10 &6 $9 &4 *8 &Q #4 RJ *K #10 *5 &7 $7 #K #8 &10", "first_bidder": 1}, {"deck": "&6 *3 #3 $K &5 #7 BJ &A *K #10 *8 $4 $2 &Q #5 &10 $3 $10 &K #2 &9 &4 $A #8 *5 $5 *4 *A $7 RJ &2 $6 *9 $8 $Q &3 #Q &J *J *7 &7 *10 #4 #A #K $J *2 #9 #J #6 $9 *Q *6 &8", "first_bidder": 2}, {"deck": "$A #6 $8 &6 &3 &A &K *6 #Q *2 *A &Q #K #7 #9 *4 *9 &J $Q &10 *Q &2 *5 $5 #4 $9 #A #8 *10 #10 #J $K $10 $6 &4 #3 *7 #2 $3 *J #5 RJ $J &5 &8 $7 *K &7 &9 *3 *8 $2 $4 BJ", "first_bidder": 2}, {"deck": "*Q $J &7 $10 #9 *4 #7 RJ *6 $8 *3 #K #2 $3 #6 #A *9 &A &8 $7 $9 *8 $Q *J *7 &K $K #10 #8 *5 $4 &3 &9 $2 #4 #Q &4 $A #J *K BJ *10 &5 &6 $5 #3 &J &2 *2 &10 *A $6 &Q #5", "first_bidder": 1}, {"deck": "*7 #5 #9 #4 *9 $Q &4 *10 &5 &7 $K *3 #6 &Q *2 RJ $6 #K &J *5 &K $7 &2 #J BJ $A #A $8 &A *4 $3 $2 $9 $4 #2 &8 *Q #7 *6 *K *8 *A *J $10 #Q &6 &3 #8 #10 $J &9 #3 &10 $5", "first_bidder": 2}, {"deck": "*8 &Q $Q $4 #10 $3 $8 &7 $K &2 $10 *6 #9 *J *7 *A &3 #6 $6 *K *3 *9 &K #2 #8 #3 &J *10 &9 &6 #J RJ *4 *5 *Q $A $9 $7 #K #Q #5 &4 #4 #7 *2 &10 BJ $5 $2 $J #A &8 &A &5", "first_bidder": 2}, {"deck": "BJ #9 &8 $10 &J &K &3 *10 #8 &7 *5 &2 $9 &9 #10 *J &A #J *K #4 #7 &10 *4 $8 #2 *6 *8 #K *Q *9 &6 $7 #Q $6 $5 $2 $J $4 RJ &Q #5 $3 $K #6 *A $A &4 #A *2 &5 #3 *3 *7 $Q", "first_bidder": 1}]}', 1, 1798366645.4947028, 1798366645.7854466, '60bd42cc72657f91');
INSERT INTO public.matches VALUES (2, 'doudizhu', 'D7K337', false, true, '{"turn_seconds": 20}', '{"deals": [{"deck": "$A $3 $Q #K *8 &10 *A $9 *10 #6 &8 *3 RJ *J $K $8 &5 #8 *7 &6 $J #7 &Q $7 *5 #2 #4 &2 *6 &4 *2 &A &K #A #3 *Q &3 $6 $5 $10 *9 #J *4 $2 BJ #5 #9 &J &9 #Q *K #10 &7 $4", "first_bidder": 2}, {"deck": "#5 $4 #K *10 *K &4 &K $A *6 $Q *4 &10 &7 $2 $6 RJ #6 &9 *A *8 $8 $K $5 $7 *2 &Q &3 &A $J $10 &5 *7 #Q *9 *J #2 #3 &J &8 #4 *5 #A $9 *3 #8 *Q #J &6 BJ &2 #7 #10 #9 $3", "first_bidder": 0}, {"deck": "$5 #10 *3 #K *6 *8 $3 *K &10 #4 &7 #8 *7 #7 #A $6 &A *5 &3 $10 #6 $J &J &6 #2 *4 $4 &4 &K $Q #J &5 &9 *J $A #Q *10 $2 #5 $K BJ &8 $7 RJ #3 #9 *Q $9 $8 *9 *2 *A &2 &Q", "first_bidder": 2}, {"deck": "*10 #K *A $7 *8 BJ &9 *6 #8 RJ $2 *9 #4 *Q #10 #2 $J &7 #5 $3 &5 $A &4 *5 &A $9 *2 #6 $8 &2 &J #J *7 $5 #3 *4 #A &6 &8 #Q #9 $6 $4 $Q &3 *K #7 &K $K $10 &Q &10 *3 *J", "first_bidder": 2}, {"deck": "#3 &4 $A #J &A $J *7 *10 #2 #4 $10 #10 *Q *4 $4 *J $6 $8 *2 $7 *9 *3 *8 $3 $K $Q &9 &10 &3 #5 &J #6 #K &8 &7 #A #8 $2 $5 &6 &5 *A &Q &K *5 #Q #9 *6 $9 *K BJ RJ #7 &2", "first_bidder": 0}, {"deck": "&7 $6 *4 *A #J #A $K *6 #Q &6 &8 #3 $4 &4 *2 *5 $J &2 BJ &A #2 &K #9 $5 *9 #6 $3 $A *7 *Q #10 &J &3 *10 $2 $8 *3 $Q #7 &5 #K #8 *J RJ &9 *8 #5 $7 &Q &10 $10 *K $9 #4", "first_bidder": 1}, {"deck": "#2 *Q &6 #8 #5 *K *7 &K &Q *A *9 &A RJ #6 #K $K &7 *10 *5 &5 &8 $Q *4 &4 *2 #9 $A *3 #A *8 &10 &J $4 &2 *J &3 $8 $9 BJ &9 #Q $10 $2 #4 #3 #10 *6 $5 #J $7 $6 #7 $J $3", "first_bidder": 2}, {"deck": "$Q *5 &K &A #J *4 &10 &7 #8 *Q &6 #Q *8 #2 $6 $7 #A *9 #9 $A $5 #K *K *A $10 &8 $4 #5 $9 $3 #3 *10 BJ &J &9 $8 *7 $K $J &Q &5 &4 *J RJ #10 &2 *3 #4 &3 #6 #7 $2 *2 *6", "first_bidder": 1}]}', 57, 1798366645.8047452, NULL, '60bd42cc72657f91');
INSERT INTO public.matches VALUES (3, 'thirteen', '5ZGSWT', true, false, '{"turn_seconds": 600, "seats": 2}', '{"hands": ["*2 &2 &4 &6 #7 $7 *8 #9 *J &J #Q #K #A", "#2 $2 #3 &3 $3 #5 $6 $8 *9 &9 $10 *Q $K"]}', 1, 1798366645.8724413, 1798366645.8852232, '60bd42cc72657f91');
INSERT INTO public.matches VALUES (4, 'drop2048', '2UH7UN', true, false, '{"turn_seconds": 600, "difficulty": 1}', '{"key": "9b44baf5264ed787f87a7976ad448abd", "difficulty": 1}', 1, 1798366645.9014628, 1798366646.8325145, '60bd42cc72657f91');
INSERT INTO public.matches VALUES (5, 'drop2048', 'HBBG3M', true, false, '{"turn_seconds": 600, "difficulty": 1}', '{"key": "952989c17d9c649a8bd5bb710a77ec0c", "difficulty": 1}', 1, 1798366646.8472831, NULL, '60bd42cc72657f91');
INSERT INTO public.nodes VALUES ('60bd42cc72657f91', '', 0);
INSERT INTO public.ratings VALUES (6, 'doudizhu', 1492);
INSERT INTO public.ratings VALUES (7, 'doudizhu', 1516);
INSERT INTO public.ratings VALUES (8, 'doudizhu', 1492);
INSERT INTO public.tokens VALUES ('\xc4728b18b21f496ed822a26196add4ed6e00ff332b512fc1234bec8244e76a20', 6, 4102444800);
INSERT INTO public.tokens VALUES ('\xf3c39bfb72ba3e96643e99d439f5c7b0d675c985914bca109ae7e54d7f0129e1', 7, 4102444800);
INSERT INTO public.tokens VALUES ('\x2e9a770b7bf1c6491561a21c2c1b71b6f7205049899a8edb61a7e139c8236352', 8, 4102444800);
INSERT INTO public.tokens VALUES ('\x9bdd47c7356b504eef48910e5aebdb51d1a59597dd0180b49c5ca668bde1a0dc', 9, 4102444800);
INSERT INTO public.tokens VALUES ('\x33a2225c7925bc4620aa50155ca20a9ee311c8076fd5472e0754a1697fb44ca9', 10, 1000000000);
INSERT INTO public.users VALUES (1, 'bot-plum', NULL, NULL, true, 0, 1000);
INSERT INTO public.users VALUES (2, 'bot-orchid', NULL, NULL, true, 0, 1000);
INSERT INTO public.users VALUES (3, 'bot-bamboo', NULL, NULL, true, 0, 1000);
INSERT INTO public.users VALUES (4, 'bot-lotus', NULL, NULL, true, 0, 1000);
INSERT INTO public.users VALUES (5, 'bot-pine', NULL, NULL, true, 0, 1000);
INSERT INTO public.users VALUES (6, 'ada', '$argon2id$v=19$m=19456,t=2,p=1$9MBlQ3ueROWF3rsRJSagpA$CAMgcdbGXPbtz3I7xDYBAlHnXJOB4RIIiXTZpu3RE9M', '031702', false, 0, 980);
INSERT INTO public.users VALUES (7, 'bob', '$argon2id$v=19$m=19456,t=2,p=1$Esw1TB63JI6nM4At5jKqGQ$WQTXcOa0KWabdGnQ/6yBX4R+OKqdDD3pKYa7lNLoL7s', NULL, false, 8, 1040);
INSERT INTO public.users VALUES (8, '小明', '$argon2id$v=19$m=19456,t=2,p=1$fCbFJ27GLigzDb2hcBdljw$j3mEKexbjy33LCGTEY4p2MrNipJdfk0Hv+SzgMap46Q', NULL, false, 0, 980);
INSERT INTO public.users VALUES (10, 'guest-7a381b51', NULL, NULL, false, 0, 940);
INSERT INTO public.users VALUES (9, 'dee', '$argon2id$v=19$m=19456,t=2,p=1$uyi+ZLtgRU22W8CNix2eSQ$PpjCnRL99UE5HkLMKn6JomntDtoqZXgnxfDgkCk7rXY', NULL, false, 6, 1060);
SELECT pg_catalog.setval('public.fuzhou_tables_id_seq', 3, true);
SELECT pg_catalog.setval('public.matches_id_seq', 5, true);
SELECT pg_catalog.setval('public.users_id_seq', 10, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.fuzhou_seats
    ADD CONSTRAINT fuzhou_seats_pkey PRIMARY KEY (table_id, "position");
ALTER TABLE ONLY public.fuzhou_tables
    ADD CONSTRAINT fuzhou_tables_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.high_scores
    ADD CONSTRAINT high_scores_pkey PRIMARY KEY (user_id, board);
ALTER TABLE ONLY public.match_actions
    ADD CONSTRAINT match_actions_pkey PRIMARY KEY (match_id, number);
ALTER TABLE ONLY public.match_seats
    ADD CONSTRAINT match_seats_pkey PRIMARY KEY (match_id, "position");
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (user_id, game);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
CREATE UNIQUE INDEX fuzhou_seats_by_user ON public.fuzhou_seats USING btree (user_id, table_id);
CREATE INDEX fuzhou_seats_unsettled ON public.fuzhou_seats USING btree (user_id) WHERE (score IS NULL);
CREATE INDEX fuzhou_tables_due ON public.fuzhou_tables USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX fuzhou_tables_with_room ON public.fuzhou_tables USING btree (id) WHERE (seats_taken < 4);
CREATE INDEX high_scores_by_board ON public.high_scores USING btree (board, score, user_id);
CREATE UNIQUE INDEX match_seats_by_user ON public.match_seats USING btree (user_id, match_id);
CREATE INDEX match_seats_unsettled ON public.match_seats USING btree (user_id) WHERE (score IS NULL);
CREATE INDEX matches_running_by_code ON public.matches USING btree (code) WHERE (ended_at IS NULL);
CREATE INDEX matches_running_by_node ON public.matches USING btree (node) WHERE (ended_at IS NULL);
CREATE INDEX ratings_by_game ON public.ratings USING btree (game, rating, user_id);
CREATE INDEX tokens_by_expiry ON public.tokens USING btree (expires_at);
CREATE INDEX users_by_coins ON public.users USING btree (coins, id);
CREATE UNIQUE INDEX users_by_name ON public.users USING btree (name);
CREATE UNIQUE INDEX users_by_student_number ON public.users USING btree (student_number);
ALTER TABLE ONLY public.fuzhou_seats
    ADD CONSTRAINT fuzhou_seats_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.fuzhou_tables(id);
ALTER TABLE ONLY public.fuzhou_seats
    ADD CONSTRAINT fuzhou_seats_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.high_scores
    ADD CONSTRAINT high_scores_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.match_actions
    ADD CONSTRAINT match_actions_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.match_seats
    ADD CONSTRAINT match_seats_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.match_seats
    ADD CONSTRAINT match_seats_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
