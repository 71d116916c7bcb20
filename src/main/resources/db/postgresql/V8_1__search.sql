-- The words of the items' titles. See inbox.Titles.
create index item_words on item using gin (to_tsvector('simple', title));
