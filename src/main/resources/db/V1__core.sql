-- Times are milliseconds since 1970. Flags are 0 or 1.

-- A host or destination that must be left alone for a while.
create table throttle (
  queue text not null,
  name text not null,
  not_before bigint not null,
  primary key (queue, name)
);

-- The hashes by which the items of a source or an action are recognised. Sources have
-- positive scopes and actions negative ones. 0 is for keys of the users' own routes.
create table seen (
  scope bigint not null,
  hash bigint not null,
  roles integer not null,
  item_id bigint,
  anchor bigint, -- set when a known item changed: the hash by which it was still recognised
  primary key (scope, hash)
) ${clustered};
create index seen_anchor on seen (scope, anchor) where anchor is not null;

create table source (
  id ${serial},
  name text not null,
  url text not null,
  host text not null,
  schedule text not null,
  reading text not null, -- the options that decide what a body is read as
  active integer not null default 1,
  paused integer not null default 0,
  asked bigint not null default 0, -- polls ordered, and how many of those are done
  answered bigint not null default 0,
  etag text,
  last_modified text,
  digest bigint,
  ttl bigint not null default 0, -- seconds
  status text,
  error text,
  failures integer not null default 0,
  began_at bigint not null, -- when it was added or reset
  polled_at bigint,
  succeeded_at bigint,
  items bigint not null default 0,
  reported_items bigint not null default 0, -- items, as of the last good poll
  last_new bigint not null default 0,
  waiting integer not null default 0,
  ${work}
);
create unique index source_name on source (name) where active = 1;
create index source_due on source (due_at, host) where due_at is not null;
create index source_leased on source (host) where lease is not null;
create index source_failing on source (name) where active = 1 and failures > 0;
create index source_asked on source (id) where answered < asked;

create table source_feed (
  source_id bigint primary key,
  body ${bytes} not null
);

-- The latest polls that found something or changed the source's health.
create table source_event (
  id ${serial},
  source_id bigint not null,
  happened_at bigint not null,
  status text not null,
  new_items bigint not null,
  error text
);
create index source_event_source on source_event (source_id, id);

create table item (
  id ${serial},
  source_id bigint not null,
  title text,
  link text,
  published bigint,
  seen_at bigint not null,
  updated_at bigint,
  wording bigint not null,
  status text not null,
  reason text
);
create index item_source on item (source_id, id);
create index item_status on item (status, id);
create index item_waiting on item (source_id, id) where status = 'waiting';

create table item_body (
  item_id ${key},
  body ${bytes} not null
);
