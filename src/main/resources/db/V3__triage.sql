-- The items that tell of one thing. A story is due when its brief should be looked at again.
create table story (
  id ${serial},
  article_url text, -- the published article that it would update
  article_title text,
  created_at bigint not null,
  ${work}
);
create index story_due on story (due_at) where due_at is not null;
create unique index story_article on story (article_url) where article_url is not null;

-- The desk's record of an item, kept apart from it. A lead is due until its topic is decided.
create table lead (
  id ${key}, -- the item's
  source text not null,
  from_primary integer not null default 0, -- whether that source speaks for itself
  feed_url text,
  link text,
  guid text,
  published bigint,
  retrieved bigint not null,
  edited_at bigint not null default 0, -- when its source last changed it
  last_event text, -- the id of the delivery that brought this text
  title text not null,
  summary text not null,
  categories text not null,
  duplicate_key text not null,
  topic text check (topic in ('new', 'update', 'skip', 'review')),
  explanation text,
  story_id bigint references story (id),
  likeness integer, -- in per cent, to the earlier lead or the published article below
  match_id bigint,
  article_url text,
  article_title text,
  fingerprint text,
  turn bigint, -- that of its last change, by which every process keeps its index current
  decided_by text,
  decided_at bigint,
  ${work}
);
create index lead_due on lead (due_at) where due_at is not null;
create index lead_topic on lead (topic, id) where topic is not null;
create index lead_story on lead (story_id, id) where story_id is not null;
create index lead_turn on lead (turn, id) where turn is not null;

-- Whoever changes a lead's story takes the next turn first, so changes commit in that order.
create table topic_turn (turn bigint not null);
insert into topic_turn (turn) values (0);

-- What editors did to decisions.
create table correction (
  id ${serial},
  lead_id bigint not null references lead (id) on delete cascade,
  who text not null,
  action text not null,
  was text not null,
  became text not null,
  former_explanation text not null,
  happened_at bigint not null
);
create index correction_lead on correction (lead_id);

-- The site's published articles, by the place of the inventory that lists them.
create table published_article (
  id ${serial},
  place text not null,
  url text not null,
  title text not null,
  fingerprint text not null,
  unique (place, url)
);
