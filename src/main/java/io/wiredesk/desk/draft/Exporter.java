package io.wiredesk.desk.draft;

import io.wiredesk.base.UsageException;
import io.wiredesk.desk.brief.EditableFiles;
import io.wiredesk.desk.brief.RefusedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Copies a draft, as the editor left it, into a site's folder under that site's front matter. */
public final class Exporter {
  private final Drafts drafts;
  private final EditableFiles files;
  private final UnaryOperator<Path> folders;

  /**
   * @param folders makes a typed folder absolute, or refuses it
   */
  public Exporter(Drafts drafts, EditableFiles files, UnaryOperator<Path> folders) {
    this.folders = folders;
    this.drafts = drafts;
    this.files = files;
  }

  /**
   * Never replaces a file; repeating an export changes nothing.
   *
   * @throws UsageException without the editor's word, the date or a required field
   * @throws RefusedException if the draft is not saved, or another file has the name
   */
  public Draft export(String id, Export order, String editor) {
    Draft draft = drafts.get(id);
    if (!draft.isSaved()) {
      throw new RefusedException(
          "draft " + draft.id() + " is " + draft.status() + ", so it has no file to export yet");
    }
    Document source = Document.parse(drafts.text(id), draft.path());
    Map<String, Object> values = new HashMap<>(source.fields());
    values.putAll(order.values());
    values.put("date", order.instant());
    String template = "templates/" + order.site() + ".yaml";
    String text =
        new Document(
                FrontMatterTemplate.fill(files.read(template), template, values), source.body())
            .text();
    Path folder = folders.apply(order.folder());
    if (!Files.isDirectory(folder)) {
      throw new UsageException("there is no folder " + folder);
    }
    String slug =
        order.slug() != null
            ? order.slug()
            : DurableFiles.slug(String.valueOf(values.getOrDefault("title", "")));
    // An index.md would take the place of the folder's own page and, in Hugo, hide all the others.
    if (slug.isEmpty() || (order.slug() == null && slug.equals("index"))) {
      throw new UsageException("the title gives no file name. Choose a slug");
    }
    Path file = folder.resolve(slug + ".md");
    if (!order.confirmed()) {
      throw new UsageException(
          "nothing was exported. "
              + order.warning()
              + " To write "
              + file
              + ", confirm with the option 'yes'");
    }
    if (!DurableFiles.create(folder, slug + ".md", text) && !DurableFiles.read(file).equals(text)) {
      throw new RefusedException(
          file + " exists and is left as it is. Remove it, or choose another slug");
    }
    return drafts.markExported(draft, file, editor);
  }
}
