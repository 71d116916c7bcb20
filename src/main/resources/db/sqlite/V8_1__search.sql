-- The words of the items' titles. inbox.Titles adds new items in batches, which costs far less
-- than a trigger for each.
create virtual table item_words using fts5 (
  title, source,
  content = '', contentless_delete = 1, tokenize = 'porter unicode61 remove_diacritics 2'
);

create trigger item_words_edited after update of title on item
begin
  update item_words set title = new.title, source = new.source_id where rowid = new.id;
end;

create trigger item_words_deleted after delete on item
begin
  delete from item_words where rowid = old.id;
end;
