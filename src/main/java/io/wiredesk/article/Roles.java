package io.wiredesk.article;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;

/** Reads roles from tags, ARIA and the words in class names. One instance serves one page. */
final class Roles {
  private static final int LONGEST_VALUE = 2000;
  private static final Set<String> FURNITURE =
      WordLists.of(
          """
          nav navi navbar navigation submenu pagination pager paging masthead toolbar
          ad ads adv sponsor sponsored promo cta share shares sharing follow likes
          recommended recommendations popular trending readmore
          subscribe signup login donate consent gdpr modal popup
          bio metadata postmeta timestamp tags credit credits attribution copyright disclaimer
          disclosure signature feedback""");
  private static final List<String> FURNITURE_STEMS =
      List.copyOf(
          WordLists.of(
              """
              sidebar footer breadcrumb newsletter related sharedaddy shariff sharebar socialmedia
              advert cookie caption byline authorbox"""));
  private static final Set<String> DOUBTFUL =
      WordLists.of(
          """
          widget widgets teaser teasers menu aside rail toc skip banner social like rating noprint
          subscription register overlay tooltip author authors autor meta date categories search
          gallery slideshow carousel userinfo""");
  // Documentation sets its notes, and forums their quotes, in aside elements.
  private static final Pattern REMARK =
      Pattern.compile("note|tip|warning|caution|admonition|callout|^quote");
  private static final Set<String> COMMENTS =
      WordLists.of("comment comments commentlist disqus respond kommentar kommentare comentarios");
  private static final Set<String> SUBJECTS =
      WordLists.of("article post entry story blog news main");
  private static final Set<String> PROFILE = WordLists.of("info details extras title stats");
  private static final Set<String> PARTS = WordLists.of("body content text");
  // A class such as "has-sidebar" or "tag-cookies" describes the content and does not name a part.
  private static final Set<String> QUALIFIERS =
      WordLists.of("has no with without is not tag category format type status");
  private static final Set<String> SCREEN_READER_ONLY =
      WordLists.of(
          "sr-only visually-hidden visuallyhidden screen-reader-text headerlink hash-link linenos lineno");

  // What shows while the pointer is over a word. The word's own element is a trigger or a link.
  private static final Pattern HOVER_CARD =
      Pattern.compile(
          "(?:\\w+-)?(?:rollover|hover-?card|popover|tooltip)(?:-\\w+)?[-_]{0,2}(?:block|body|content|text|panel)");

  private final Map<String, Role> byName = new HashMap<>();

  /** The role of any element in a fragment that is wanted whole. */
  static Role ofVisibility(Element element) {
    return element.hasAttr("hidden") || hides(element.attr("style")) ? Role.UNSEEN : Role.PLAIN;
  }

  Role of(Element element) {
    Role role = ofTag(element);
    if (element.attributesSize() > 0) {
      for (Attribute attribute : element.attributes()) {
        String value = attribute.getValue();
        Role said =
            value.length() > LONGEST_VALUE
                ? Role.PLAIN
                : ofAttribute(element, attribute.getKey(), value);
        role = said.compareTo(role) > 0 ? said : role;
      }
    }
    return role;
  }

  private static Role ofTag(Element element) {
    return switch (element.normalName()) {
      case "aside" -> REMARK.matcher(element.className()).find() ? Role.PLAIN : Role.FURNITURE;
      case "form" -> Role.DOUBTFUL;
      case "article", "main" -> Role.MAIN;
      case "nav", "footer", "dialog", "menu", "button", "label", "figcaption" -> Role.FURNITURE;
      case "noscript" -> Role.HIDDEN;
      default -> Role.PLAIN;
    };
  }

  private Role ofAttribute(Element element, String name, String value) {
    return switch (name) {
      case "class" -> byName.computeIfAbsent(value, Roles::ofClasses);
      case "id" -> isNamedAfterItsText(element) ? Role.PLAIN : ofName(value);
      case "hidden" -> Role.HIDDEN;
      case "style" -> hides(value) ? Role.HIDDEN : Role.PLAIN;
      case "itemprop" -> value.contains("articleBody") ? Role.BODY : Role.PLAIN;
      case "role" ->
          switch (value) {
            case "main", "article" -> Role.MAIN;
            case "navigation",
                "banner",
                "complementary",
                "contentinfo",
                "dialog",
                "alertdialog",
                "menu",
                "search" ->
                Role.FURNITURE;
            default -> Role.PLAIN;
          };
      default -> Role.PLAIN;
    };
  }

  /** Headings and sections take their ids from their titles, which may be any words. */
  private static boolean isNamedAfterItsText(Element element) {
    String tag = element.normalName();
    return element.id().chars().filter(c -> c == '-').count() > 3
        || (tag.length() == 2 && tag.charAt(0) == 'h')
        || (tag.equals("section") && !element.hasAttr("class") && !element.id().equals("comments"));
  }

  private static boolean hides(String style) {
    return (style.contains("none") || style.contains("hidden"))
        && (style.replace(" ", "").contains("display:none")
            || style.replace(" ", "").contains("visibility:hidden"));
  }

  private static Role ofClasses(String classes) {
    Role role = Role.PLAIN;
    for (String name : classes.split(" ", -1)) {
      Role said = SCREEN_READER_ONLY.contains(name) ? Role.UNSEEN : ofName(name);
      role = said.compareTo(role) > 0 ? said : role;
    }
    return role;
  }

  private static Role ofName(String name) {
    if (name.indexOf(':') >= 0 || name.indexOf('[') >= 0) {
      return Role.PLAIN; // a utility class, which names a style
    }
    if ((name.contains("over") || name.contains("tooltip")) && HOVER_CARD.matcher(name).matches()) {
      return Role.HIDDEN;
    }
    Role role = Role.PLAIN;
    String previous = "";
    for (String word : words(name)) {
      if (QUALIFIERS.contains(word)) {
        break;
      } else if (COMMENTS.contains(word)) {
        return Role.COMMENTS;
      } else if (isFurniture(word)) {
        role = role == Role.FURNITURE || !isModifier(name, word) ? Role.FURNITURE : Role.DOUBTFUL;
      } else if (role != Role.FURNITURE
          && (DOUBTFUL.contains(word) || (previous.equals("user") && PROFILE.contains(word)))) {
        role = Role.DOUBTFUL;
      } else if (role == Role.PLAIN && SUBJECTS.contains(previous) && PARTS.contains(word)) {
        role = previous.equals("main") ? Role.MAIN : Role.BODY;
      }
      previous = word;
    }
    return role;
  }

  /** What follows a double hyphen names a variant, as in "section--sidebar-left". */
  private static boolean isModifier(String name, String word) {
    int modifier = name.indexOf("--");
    return modifier >= 0 && name.toLowerCase(Locale.ROOT).indexOf(word) > modifier;
  }

  private static boolean isFurniture(String word) {
    if (word.length() > 5) {
      for (String stem : FURNITURE_STEMS) {
        if (word.contains(stem)) {
          return true;
        }
      }
    }
    return FURNITURE.contains(word);
  }

  /** Splits at anything but a letter, and where a capital follows a small letter. */
  private static List<String> words(String name) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= name.length(); i++) {
      char c = i < name.length() ? name.charAt(i) : ' ';
      boolean capital = c >= 'A' && c <= 'Z';
      boolean letter = capital || (c >= 'a' && c <= 'z');
      if (!letter || (capital && i > start && name.charAt(i - 1) >= 'a')) {
        if (i > start) {
          words.add(name.substring(start, i).toLowerCase(Locale.ROOT));
        }
        start = letter ? i : i + 1;
      }
    }
    return words;
  }
}
