-- The quotes kept of the pages behind a lead. The pages themselves are not kept.
create table reading (
  lead_id bigint primary key references lead (id) on delete cascade,
  edited_at bigint not null, -- the lead's, as it was when its pages were read
  unread integer not null, -- whether one of them gave no evidence
  tries_left integer not null,
  content text not null
);

-- A story's first brief has ordinal 1. Each update after an accepted brief has the next.
create table brief (
  id text primary key,
  story_id bigint not null references story (id),
  ordinal integer not null,
  status text not null
    check (status in ('ready', 'review', 'failed', 'accepted', 'rejected', 'archived')),
  version integer not null default 0,
  sources integer not null default 0,
  place bigint not null default 0, -- in the editors' queue, highest first
  covered text not null default '', -- the keys of the readings behind it, one a line
  flag text,
  note text,
  rewrite integer not null default 0,
  touched_at bigint not null,
  created_at bigint not null,
  unique (story_id, ordinal)
);
create index brief_queue on brief (status, place, id);

create table brief_version (
  brief_id text not null references brief (id) on delete cascade,
  version integer not null,
  author text not null,
  content text not null,
  created_at bigint not null,
  primary key (brief_id, version)
);

-- The audit trail.
create table brief_event (
  brief_id text not null references brief (id) on delete cascade,
  seq integer not null,
  version integer not null,
  who text not null,
  action text not null,
  detail text,
  happened_at bigint not null,
  primary key (brief_id, seq)
);

-- A request is recorded before its brief is stored, so brief_id is no foreign key.
create table model_call (
  id ${serial},
  brief_id text not null,
  task text not null,
  model text not null,
  tokens integer not null,
  failure text,
  happened_at bigint not null
);
create index model_call_brief on model_call (brief_id);

create table model_day (
  utc_day text primary key,
  tokens bigint not null default 0
);

-- An editor's acceptance of one version. It is due until its draft is saved.
create table acceptance (
  id text primary key, -- the brief's
  version integer not null,
  editor text not null check (editor <> ''),
  accepted_at bigint not null,
  ${work},
  foreign key (id, version) references brief_version (brief_id, version)
);
create index acceptance_due on acceptance (due_at) where due_at is not null;

-- The next script, in each dialect's way, refuses a row whose brief has no acceptance.
create table draft (
  id text primary key,
  brief_id text not null unique,
  status text not null check (status in ('saving', 'saved', 'failed', 'exported')),
  title text not null,
  file_name text not null unique,
  markdown text not null,
  error text,
  exported_to text,
  created_at bigint not null
);
create index draft_age on draft (created_at, id);
