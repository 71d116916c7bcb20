-- What one source has to send to one destination. Alerts travel as source 0.
create table lane (
  id ${serial},
  source_id bigint not null,
  destination text not null,
  ${work}
);
create unique index lane_ends on lane (destination, source_id);
create index lane_due on lane (due_at, destination) where due_at is not null;
create index lane_leased on lane (destination) where lease is not null;

create table delivery (
  id ${serial},
  lane_id bigint not null,
  item_id bigint, -- null for an alert
  event_id text not null,
  event text not null, -- new, updated or alert
  created_at bigint not null,
  with_article integer not null default 0,
  body ${bytes}, -- an alert, or the item as it was before an edit
  status text not null default 'pending', -- or delivered, or dead
  due_at bigint default 0, -- 0 is at once, in order of id; null unless pending
  replayed_at bigint,
  failures integer not null default 0, -- since it was queued or replayed
  failing_since bigint,
  error text,
  ended_at bigint
);
create index delivery_item on delivery (item_id);
create index delivery_due on delivery (lane_id, due_at, id) where due_at is not null;
create index delivery_open on delivery (status, id, lane_id) where status <> 'delivered';

-- The attempt that succeeds needs no row: it is the delivery's ended_at.
create table failed_attempt (
  id ${serial},
  delivery_id bigint not null,
  happened_at bigint not null,
  error text not null
);
create index failed_attempt_delivery on failed_attempt (delivery_id);

-- A destination whose latest attempts failed. See delivery.Outage.
create table outage (
  destination text primary key,
  since bigint not null,
  failures integer not null,
  doubt integer not null,
  unreachable integer not null,
  error text not null,
  probe_at bigint not null,
  not_before bigint not null,
  alerted integer not null
);

-- The linked page of an event, kept until the event has reached every destination.
create table full_text (
  id ${serial},
  event_id text not null,
  item_id bigint not null,
  source_id bigint not null,
  host text not null,
  body ${bytes},
  ${work}
);
create unique index full_text_event on full_text (event_id);
create index full_text_due on full_text (due_at, host) where due_at is not null;
create index full_text_leased on full_text (host) where lease is not null;

create table alert (
  id ${serial},
  event_id text not null,
  kind text not null,
  subject text not null,
  message text not null,
  owner text,
  raised_at bigint not null,
  forwarded integer not null default 0,
  ${work}
);
create unique index alert_event on alert (event_id);
create index alert_kind on alert (kind, raised_at);
create index alert_due on alert (due_at) where due_at is not null;
