package dev.opdef.tools.internal.site;

import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.tools.internal.reference.Chapter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Renders the index and the pages of one chapter. */
final class ChapterPages {
  private static final String UP = "../";

  /** A label with what follows it. The first one of a text has an empty label. */
  private record Section(String label, String id, List<Part> parts) {}

  private final SiteMap.Folder folder;
  private final Chapter chapter;
  private final Frame frame;
  private final JavadocPages javadoc;
  private final Html html;
  private final Map<String, List<Part>> texts;

  ChapterPages(SiteMap.Folder folder, Frame frame, JavadocPages javadoc) throws IOException {
    this.folder = folder;
    this.frame = frame;
    this.javadoc = javadoc;
    chapter = folder.chapter();
    html = new Html(frame.map(), folder.name(), UP);
    Set<String> keys = new HashSet<>(Set.of(chapter.introductionKey(), chapter.overviewKey()));
    chapter.entries().forEach(entry -> keys.add(chapter.keyOf(entry)));
    texts = chapter.content().read(keys);
  }

  /** Returns each page, by its path from the site's folder. */
  Map<String, String> files() {
    Map<String, String> files = new TreeMap<>();
    files.put(folder.index(), frame.around(folder.index(), folder.title(), index()));
    for (Chapter.Page page : chapter.pages()) {
      String path = folder.pathOf(page);
      files.put(path, frame.around(path, folder.title() + ": " + page.title(), page(page)));
    }
    return files;
  }

  private String index() {
    StringBuilder text = new StringBuilder("<h1>" + Html.escape(folder.title()) + "</h1>\n");
    List<Section> before = sections("about", chapter.introductionKey());
    List<Section> after = sections("overview", chapter.overviewKey());
    List<Span> links = linksTo(before);
    chapter.pages().forEach(page -> links.add(link("#" + page.file(), page.title())));
    links.addAll(linksTo(after));
    text.append(withShortcuts(before, links, "h2"));
    for (Chapter.Page page : chapter.pages()) {
      String link = Html.link(UP + folder.pathOf(page), Html.escape(page.title()));
      text.append("<h2 id=\"" + Html.escape(page.file()) + "\">" + link + "</h2>\n");
      text.append(html.parts(List.of(contents(page.entries()))));
    }
    after.forEach(section -> text.append(section(section, "h2")));
    return text.toString();
  }

  /** Returns a table that links to entries. */
  static Part contents(List<Chapter.Entry> entries) {
    List<Part.Row> rows = new ArrayList<>();
    for (Chapter.Entry entry : entries) {
      Span name = new Span.Mention(entry.origin().javaType(), new Span.Code(entry.name()));
      rows.add(new Part.Row(List.of(List.of(name), entry.summary())));
    }
    return Part.Table.of(List.of("Name", "Summary"), rows);
  }

  private String page(Chapter.Page page) {
    StringBuilder text = new StringBuilder("<h1>");
    text.append(Html.link(SiteMap.INDEX, Html.escape(folder.title())));
    text.append(": " + Html.escape(page.title()) + "</h1>\n");
    page.entries().forEach(entry -> text.append(entry(entry)));
    return text.toString();
  }

  private String entry(Chapter.Entry entry) {
    List<Section> sections = sections(entry.anchor(), chapter.keyOf(entry));
    Optional<String> api = javadoc.of(entry.origin().javaType()).map(UP::concat);
    List<Span> links = linksTo(sections);
    api.ifPresent(url -> links.add(link(url, "Javadoc")));
    entry.origin().specification().ifPresent(url -> links.add(link(url, "Specification")));
    return """
        <article id="%s">
        <h2>%s</h2>
        %s<footer>%s</footer>
        </article>
        """
        .formatted(
            Html.escape(entry.anchor()),
            Html.link("#" + entry.anchor(), Html.escape(entry.name())),
            withShortcuts(sections, links, "h3"),
            html.parts(List.of(entry.origin().line(api))));
  }

  /** Returns sections, with a row of links after the first. */
  private String withShortcuts(List<Section> sections, List<Span> links, String tag) {
    StringBuilder text = new StringBuilder(section(sections.get(0), tag));
    if (links.size() > 1) {
      text.append("<p class=\"shortcuts\">" + html.line(Span.joined(" ", links)) + "</p>\n");
    }
    sections.stream().skip(1).forEach(section -> text.append(section(section, tag)));
    return text.toString();
  }

  private static List<Span> linksTo(List<Section> sections) {
    List<Span> links = new ArrayList<>();
    sections.stream().skip(1).forEach(each -> links.add(link("#" + each.id(), each.label())));
    return links;
  }

  private static Span link(String url, String text) {
    return new Span.Link(url, List.of(new Span.Words(text)));
  }

  private String section(Section section, String tag) {
    String link = Html.link("#" + section.id(), Html.escape(section.label()));
    String heading = "<%s id=\"%s\">%s</%s>\n".formatted(tag, Html.escape(section.id()), link, tag);
    return (section.label().isEmpty() ? "" : heading) + html.parts(section.parts());
  }

  /** Cuts a text at its labels. Their ids have a dot, which no entry's anchor has. */
  private List<Section> sections(String anchor, String key) {
    List<Section> sections = new ArrayList<>(List.of(new Section("", "", new ArrayList<>())));
    Set<String> taken = new HashSet<>();
    for (Part part : texts.getOrDefault(key, List.of())) {
      if (!(part instanceof Part.Label label)) {
        sections.get(sections.size() - 1).parts().add(part);
      } else if (!label.text().isEmpty()) {
        String id = anchor + "." + label.text().toLowerCase(Locale.ROOT).replaceAll("\\W+", "-");
        String unique = taken.add(id) ? id : id + "." + sections.size();
        sections.add(new Section(label.text(), unique, new ArrayList<>()));
      }
    }
    return sections;
  }
}
