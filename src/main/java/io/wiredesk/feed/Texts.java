package io.wiredesk.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wiredesk.item.Html;
import java.util.Base64;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads titles, summaries and bodies, each by what its format says that it holds. */
final class Texts {
  private enum Kind {
    TEXT,
    HTML,
    XHTML,
    /** RSS does not say, and publishers write both text and HTML. */
    UNSAID
  }

  private Texts() {}

  /** One line of plain text, or null if there is none. */
  static @Nullable String plain(@Nullable Part part) {
    if (part == null) {
      return null;
    }
    Kind kind = kind(part);
    if (part.hasElements()) {
      return orNull(Html.text(html(part, kind)));
    }
    String text = decoded(part);
    return switch (kind) {
      case TEXT -> orNull(References.fold(text));
      case HTML, XHTML -> orNull(Html.text(text));
      case UNSAID -> plain(text);
    };
  }

  /** One line of plain text from a string that may be text or HTML. */
  static @Nullable String plain(String text) {
    if (Markup.isHtml(text)) {
      return orNull(Html.text(text));
    }
    return orNull(References.fold(text.indexOf('&') < 0 ? text : new References('&').expand(text)));
  }

  /** HTML, or null if there is none. */
  static @Nullable String html(@Nullable Part part) {
    return part == null ? null : orNull(html(part, kind(part)));
  }

  static @Nullable String orNull(String text) {
    return text.isEmpty() ? null : text;
  }

  private static String html(Part part, Kind kind) {
    if (part.hasElements()) {
      part.taken = true;
      return Markup.html(part, kind == Kind.XHTML);
    }
    String text = decoded(part);
    return kind == Kind.TEXT ? Markup.asHtml(text) : text;
  }

  private static String decoded(Part part) {
    String text = part.takeText();
    if (!part.takeAttribute("mode").equalsIgnoreCase("base64")) {
      return text;
    }
    try {
      return new String(Base64.getMimeDecoder().decode(text), UTF_8);
    } catch (IllegalArgumentException notBase64) {
      return text;
    }
  }

  private static Kind kind(Part part) {
    if (part.name.startsWith("xhtml:")) {
      return Kind.XHTML;
    }
    if (!part.name.startsWith("atom:") && !part.name.startsWith("media:")) {
      return Kind.UNSAID;
    }
    String type = part.takeAttribute("type").toLowerCase(Locale.ROOT);
    return type.contains("xhtml") ? Kind.XHTML : type.contains("html") ? Kind.HTML : Kind.TEXT;
  }
}
