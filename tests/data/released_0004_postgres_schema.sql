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
