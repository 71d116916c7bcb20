package io.wiredesk.article;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** A tree of elements flattened, in one pass and without recursion, to boxes and passages. */
final class Layout {
  private static final Set<String> UNREAD =
      WordLists.of(
          """
          script style template svg canvas iframe object embed video audio map select textarea
          input datalist title head noframes noembed rt rp annotation annotation-xml""");
  private static final Set<String> BLOCKS =
      WordLists.of(
          """
          address article aside blockquote body caption center dd details dialog div dl dt fieldset
          figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav
          noscript ol p pre section summary table tbody td tfoot th thead tr ul""");

  /** In document order, so a box comes before those within it. */
  final List<Box> boxes = new ArrayList<>();

  final List<Passage> passages = new ArrayList<>();

  Layout(Element root, Function<Element, Role> roles) {
    Walk walk = new Walk(root, roles);
    root.filter(walk);
  }

  private final class Walk implements NodeFilter {
    private final Element root;
    private final Function<Element, Role> roles;
    private final PassageBuilder pending = new PassageBuilder();
    private final Deque<Run.Style> outerStyles = new ArrayDeque<>();
    private Run.Style style = Run.Style.PLAIN;
    private Box box;
    private @Nullable Element code;
    private @Nullable Element dataTable;
    private @Nullable Element row;

    Walk(Element root, Function<Element, Role> roles) {
      this.root = root;
      this.roles = roles;
      this.box = new Box(root, null, Role.PLAIN, 0, 0);
      boxes.add(box);
    }

    @Override
    public FilterResult head(Node node, int depth) {
      if (node instanceof TextNode text) {
        pending.add(text.getWholeText(), style, code != null);
      } else if (node instanceof Element element && !element.equals(root)) {
        return enter(element) ? FilterResult.CONTINUE : FilterResult.SKIP_ENTIRELY;
      }
      return FilterResult.CONTINUE;
    }

    private boolean enter(Element element) {
      String tag = element.normalName();
      if (UNREAD.contains(tag) || (isOwnAnchor(element) && element.ownText().matches("[#¶§]"))) {
        return false;
      }
      if (tag.equals("br")) {
        breakLine(element);
        return false;
      }
      Role role = roles.apply(element);
      boolean flat = code != null || row != null;
      boolean block = BLOCKS.contains(tag) || (role != Role.PLAIN && holdsBlock(element));
      if (role == Role.UNSEEN
          || (code != null && tag.equals("button"))
          || (role == Role.HIDDEN && (flat || !block) && !isCell(element))) {
        return false;
      }
      if (tag.equals("img")) {
        pending.mark(Run.Type.IMAGE, element, style);
        return false;
      }
      outerStyles.push(style);
      style =
          isOwnAnchor(element) ? style : style.within(element, !flat && !block && role.isNoise());
      if (block && !flat) {
        open(element, role);
      } else if (block && row != null) {
        pending.add(" ", style, false);
      }
      return true;
    }

    /** A heading's link to itself. */
    private boolean isOwnAnchor(Element element) {
      return box.kind == Block.Kind.HEADING && element.attr("href").startsWith("#");
    }

    private void open(Element element, Role role) {
      flush();
      box = new Box(element, box, role, boxes.size(), passages.size());
      boxes.add(box);
      if (box.is("pre")) {
        code = element;
      } else if (box.is("table") && Tables.holdsData(element)) {
        dataTable = element;
      } else if (box.is("tr") && dataTable != null) {
        row = element;
      }
    }

    private void breakLine(Element br) {
      if (code != null) {
        pending.add("\n", style, true);
      } else if (row == null && pending.isAtLineStart()) {
        flush();
      } else {
        pending.mark(Run.Type.LINE_BREAK, br, style);
      }
    }

    @Override
    public FilterResult tail(Node node, int depth) {
      if (!(node instanceof Element element)) {
        return FilterResult.CONTINUE;
      }
      if (element.equals(box.element)) {
        close();
      } else if (row != null && isCell(element)) {
        pending.mark(Run.Type.CELL_END, element, style);
      } else if (row != null && BLOCKS.contains(element.normalName())) {
        pending.add(" ", style, false);
      } else if (code != null && element.nameIs("div") && !pending.endsLine()) {
        pending.add("\n", style, true);
      }
      style = outerStyles.isEmpty() ? style : outerStyles.pop();
      return FilterResult.CONTINUE;
    }

    private void close() {
      flush();
      code = null;
      row = null;
      dataTable = box.is("table") ? null : dataTable;
      box.end = passages.size();
      box.next = boxes.size();
      box = box.parent == null ? box : box.parent;
    }

    private void flush() {
      Passage passage = pending.finish(box, row == null ? box.kind : Block.Kind.TABLE);
      if (passage != null) {
        passages.add(passage);
      }
    }
  }

  private static boolean isCell(Element element) {
    return element.nameIs("td") || element.nameIs("th");
  }

  private static boolean holdsBlock(Element element) {
    for (Element child = element.firstElementChild();
        child != null;
        child = child.nextElementSibling()) {
      if (BLOCKS.contains(child.normalName())) {
        return true;
      }
    }
    return false;
  }
}
