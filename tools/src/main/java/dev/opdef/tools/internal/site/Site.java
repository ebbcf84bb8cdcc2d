package dev.opdef.tools.internal.site;

import com.google.gson.JsonObject;
import dev.opdef.ir.internal.reference.Kind;
import dev.opdef.ir.internal.reference.PlainText;
import dev.opdef.tools.internal.reference.Chapter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Puts the files of a site together. */
public final class Site {
  private final String title;
  private final SiteMap map;
  private final JavadocPages javadoc;

  public Site(String title, List<Chapter> chapters, JavadocPages javadoc) {
    this.title = title;
    this.javadoc = javadoc;
    map = new SiteMap(chapters);
  }

  /** Returns the text of each file, by its path from the site's folder. */
  public Map<String, String> files() throws IOException {
    Frame frame = new Frame(resource("frame.html"), title, map);
    Map<String, String> files = new TreeMap<>();
    for (String name : List.of("site.css", "site.js")) {
      files.put(name, resource(name));
    }
    files.put("names.js", names());
    files.put(SiteMap.INDEX, frame.around(SiteMap.INDEX, "", index()));
    for (SiteMap.Folder folder : map.folders()) {
      files.putAll(new ChapterPages(folder, frame, javadoc).files());
    }
    return files;
  }

  private String index() {
    StringBuilder text = new StringBuilder("<h1>" + Html.escape(title) + "</h1>\n<p>");
    text.append("Choose a dialect, or search for a name as text or Java spells it.");
    javadoc
        .index()
        .ifPresent(path -> text.append(" The API is in the " + Html.link(path, "Javadoc") + "."));
    text.append("</p>\n<div class=\"cards\">\n");
    map.folders().forEach(folder -> text.append(card(folder)));
    text.append("</div>\n");
    List<Chapter.Entry> passes =
        map.folders().stream()
            .flatMap(folder -> folder.chapter().pages().stream())
            .filter(page -> page.kind().transforms())
            .flatMap(page -> page.entries().stream())
            .sorted(Comparator.comparing(Chapter.Entry::name))
            .toList();
    if (!passes.isEmpty()) {
      text.append("<h2 id=\"passes\">Passes and sets of rules</h2>\n");
      text.append(new Html(map, "", "").parts(List.of(ChapterPages.contents(passes))));
    }
    return text.toString();
  }

  private static String card(SiteMap.Folder folder) {
    int size =
        folder.chapter().pages().stream()
            .filter(page -> page.kind() == Kind.OP)
            .mapToInt(page -> page.entries().size())
            .sum();
    String content =
        "<b>%s</b> <small>%s</small> <span>%s</span>"
            .formatted(
                Html.escape(folder.title()),
                size == 0 ? "" : size + (size == 1 ? " op" : " ops"),
                Html.escape(folder.chapter().summary()));
    return Html.link(folder.index(), content) + "\n";
  }

  /** Returns what the search looks through. It is a script, since a page in a file cannot fetch. */
  private String names() {
    StringJoiner names = new StringJoiner(",\n", "const NAMES = [\n", "\n];\n");
    Set<String> listed = new HashSet<>();
    for (SiteMap.Folder folder : map.folders()) {
      Chapter chapter = folder.chapter();
      names.add(name(folder.title(), "dialect", "", chapter.summary(), folder.index()).toString());
      for (Chapter.Page page : chapter.pages()) {
        for (Chapter.Entry entry : page.entries()) {
          String java = entry.origin().javaType();
          // Several dialects may explain the same constraint.
          if (listed.add(java)) {
            String summary = PlainText.line(entry.summary());
            JsonObject name =
                name(entry.name(), page.kind().noun(), java, summary, folder.pathOf(page, entry));
            name.addProperty("detail", page.kind().isDetail());
            names.add(name.toString());
          }
        }
      }
    }
    return names.toString();
  }

  private static JsonObject name(
      String name, String kind, String java, String summary, String path) {
    JsonObject json = new JsonObject();
    json.addProperty("name", name);
    json.addProperty("kind", kind);
    json.addProperty("java", java);
    json.addProperty("summary", summary);
    json.addProperty("path", path);
    return json;
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Site.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
