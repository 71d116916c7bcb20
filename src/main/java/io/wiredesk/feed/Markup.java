package io.wiredesk.feed;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.CDataNode;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Turns the content of an element, as parsed from an {@link XmlSource}, into text or HTML. */
final class Markup {
  private static final Set<String> VOID =
      Set.of(
          "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param",
          "source", "track", "wbr");

  private final References references = new References(XmlSource.AMPERSAND);
  private final Map<String, String> attributeKeys = new HashMap<>();

  /** {@code prolog} may declare entities. */
  Markup(String prolog) {
    references.declare(prolog.replace('&', XmlSource.AMPERSAND));
  }

  static boolean hasContent(Element element) {
    for (Node at = element.firstChild(); at != null; at = at.nextSibling()) {
      if (at instanceof Element || isText(at)) {
        return true;
      }
    }
    return false;
  }

  static boolean isText(Node node) {
    return node instanceof TextNode text && !text.getWholeText().isBlank();
  }

  /** Plain text as HTML. */
  static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  String expand(String value) {
    return references.expand(value);
  }

  /** An attribute's key in raw: one string for all of its uses. */
  String attributeKey(String name) {
    return attributeKeys.computeIfAbsent(name, key -> "@".concat(expand(key)));
  }

  String text(Element element) {
    if (element.childNodeSize() == 1 && element.firstChild() instanceof TextNode only) {
      return data(only).strip();
    }
    StringBuilder out = new StringBuilder();
    element.forEachNode(node -> out.append(node instanceof TextNode text ? data(text) : ""));
    return out.toString().strip();
  }

  /** With {@code xhtml}, character data is text and a wrapping {@code div} is not content. */
  String html(Element element, boolean xhtml) {
    if (element.firstElementChild() == null) {
      return xhtml ? escape(text(element)) : text(element);
    }
    StringBuilder out = new StringBuilder();
    appendChildren(xhtml ? unwrapped(element) : element, xhtml, out);
    return out.toString().strip();
  }

  private static Element unwrapped(Element element) {
    Element wrapper = element.firstElementChild();
    boolean alone =
        wrapper != null
            && wrapper.tag().localName().equals("div")
            && wrapper.nextElementSibling() == null
            && element.childNodes().stream().noneMatch(Markup::isText);
    return wrapper != null && alone ? wrapper : element;
  }

  private void appendChildren(Element parent, boolean escaped, StringBuilder out) {
    for (Node at = parent.firstChild(); at != null; at = at.nextSibling()) {
      if (at instanceof TextNode text) {
        out.append(escaped || !(at instanceof CDataNode) ? escape(data(text)) : data(text));
      } else if (at instanceof Element child) {
        String name = expand(child.tag().localName());
        out.append('<').append(name);
        for (Attribute attribute : child.attributes()) {
          if (!attribute.getKey().startsWith("xmlns")) {
            String value = escape(expand(attribute.getValue())).replace("\"", "&quot;");
            out.append(' ')
                .append(expand(attribute.getKey()))
                .append("=\"")
                .append(value)
                .append('"');
          }
        }
        appendChildren(child, escaped, out.append('>'));
        if (!VOID.contains(child.tag().localName())) {
          out.append("</").append(name).append('>');
        }
      }
    }
  }

  private String data(TextNode node) {
    String text = node.getWholeText();
    if (text.indexOf('\r') >= 0) {
      text = text.replace("\r\n", "\n").replace('\r', '\n');
    }
    return node instanceof CDataNode ? XmlSource.unmasked(text) : expand(text);
  }
}
