package dev.opdef.tools.internal.site;

import dev.opdef.ir.internal.reference.Markdown;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.DefaultUrlSanitizer;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.html.HtmlWriter;

/** Renders text by way of its Markdown, so that the site says what the pages say. */
final class Html {
  /** The only HTML that our Markdown holds. */
  private static final Pattern OWN_TAG = Pattern.compile("</?(b|i|sub|sup)>|<!---->");

  private final Markdown markdown;
  private final Parser parser;
  private final HtmlRenderer blocks;
  private final HtmlRenderer lines;

  /** Makes a renderer for the pages in a folder, from which {@code up} leads to the top. */
  Html(SiteMap map, String folder, String up) {
    markdown = new Markdown(type -> map.ofJavaType(type, folder).map(up::concat));
    Highlighter highlighter = new Highlighter(name -> map.ofName(name).map(up::concat));
    List<Extension> tables = List.of(TablesExtension.create());
    parser = Parser.builder().extensions(tables).build();
    HtmlRenderer.Builder renderer =
        HtmlRenderer.builder()
            .extensions(tables)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .urlSanitizer(new DefaultUrlSanitizer(List.of("http", "https", "mailto")))
            .attributeProviderFactory(context -> Html::adjust)
            .nodeRendererFactory(context -> new OwnNodes(context.getWriter(), highlighter));
    blocks = renderer.build();
    lines = renderer.omitSingleParagraphP(true).build();
  }

  String parts(List<Part> parts) {
    return blocks.render(parser.parse(markdown.parts(parts)));
  }

  String line(List<Span> spans) {
    return lines.render(parser.parse(markdown.parts(List.of(new Part.Paragraph(spans)))));
  }

  /** Returns text for an element's content, or for an attribute in double quotes. */
  static String escape(String text) {
    StringBuilder html = new StringBuilder();
    new HtmlWriter(html).text(text);
    return html.toString();
  }

  static String link(String path, String html) {
    return "<a href=\"" + escape(path) + "\">" + html + "</a>";
  }

  private static void adjust(Node node, String tag, Map<String, String> attributes) {
    attributes.remove("rel");
    attributes.remove("href", "");
    if (node instanceof TableCell cell && !cell.isHeader()) {
      // A phone shows no header, but its words beside each cell.
      attributes.put("data-column", columnOf(cell));
    }
  }

  private static String columnOf(TableCell cell) {
    Node table = cell.getParent().getParent().getParent();
    Node header = table.getFirstChild().getFirstChild().getFirstChild();
    for (Node before = cell.getPrevious(); before != null; before = before.getPrevious()) {
      header = header.getNext();
    }
    return header.getFirstChild() instanceof Text title ? title.getLiteral() : "";
  }

  private record OwnNodes(HtmlWriter html, Highlighter highlighter) implements NodeRenderer {
    @Override
    public Set<Class<? extends Node>> getNodeTypes() {
      return Set.of(FencedCodeBlock.class, Code.class, HtmlInline.class);
    }

    @Override
    public void render(Node node) {
      if (node instanceof FencedCodeBlock listing) {
        String code = highlighter.html(listing.getInfo(), listing.getLiteral().stripTrailing());
        html.raw("<pre><code>" + code + "</code></pre>\n");
      } else if (node instanceof Code code) {
        String text = "<code>" + escape(code.getLiteral()) + "</code>";
        html.raw(
            node.getParent() instanceof Link ? text : highlighter.linked(code.getLiteral(), text));
      } else {
        String tag = ((HtmlInline) node).getLiteral();
        html.raw(OWN_TAG.matcher(tag).matches() ? tag : escape(tag));
      }
    }
  }
}
