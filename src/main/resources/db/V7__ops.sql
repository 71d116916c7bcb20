-- The time as a running node last saw it. A clock that shows less has been set back.
create table clock_mark (seen_at bigint not null);
insert into clock_mark (seen_at) values (0);

-- Housekeeping that one node at a time does for all.
create table upkeep (
  id text primary key,
  ${work}
);
insert into upkeep (id) values ('retention');
