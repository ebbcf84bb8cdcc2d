package dev.opdef.processor.markdown;

import com.palantir.javapoet.ClassName;
import dev.opdef.ir.internal.reference.Markdown;
import dev.opdef.ir.internal.reference.Span;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Renders the files of one chapter. */
final class ChapterWriter {
  private final Chapter chapter;
  private final Map<String, String> ownLinks;
  private final Optional<String> sources;
  private final Markdown markdown;

  /**
   * Prepares to write a chapter.
   *
   * @param allLinks the links to all entries from the reference's top folder, by Java type
   * @param sources a URL, or the path from that folder, of the root of the Java sources
   */
  ChapterWriter(Chapter chapter, Map<String, String> allLinks, Optional<String> sources) {
    this.chapter = chapter;
    this.sources = sources;
    ownLinks = chapter.links();
    markdown =
        new Markdown(
            type ->
                Optional.ofNullable(ownLinks.get(type))
                    .or(() -> Optional.ofNullable(allLinks.get(type)).map(link -> "../" + link)));
  }

  /** Returns the text of each file, by its name. */
  Map<String, String> files() {
    Map<String, String> files = new TreeMap<>();
    chapter.pages().forEach(page -> files.put(page.file(), page(page)));
    files.put(ReferenceFolder.INDEX, index());
    return files;
  }

  private String index() {
    StringJoiner text =
        start(Markdown.code(chapter.name()), "../" + ReferenceFolder.INDEX, "All dialects");
    text.add(markdown.parts(chapter.introduction()));
    List<Span.Link> pages =
        chapter.pages().stream()
            .map(page -> new Span.Link(page.file(), List.of(new Span.Words(page.title()))))
            .toList();
    text.add("Pages: " + markdown.line(Span.joined(", ", pages)) + ".");
    for (Chapter.Page page : chapter.pages()) {
      text.add("## " + markdown.line(List.of(new Span.Words(page.title()))));
      text.add(contents(page));
    }
    if (!chapter.support().isEmpty()) {
      text.add("## " + Chapter.SUPPORT).add(markdown.parts(chapter.support()));
    }
    return text.toString();
  }

  /**
   * The title of a declaration's link is its Java type, by which other modules' pages find the
   * entry.
   */
  private String contents(Chapter.Page page) {
    StringJoiner rows = new StringJoiner("\n").add("| Name | Summary |").add("|---|---|");
    for (Entry entry : page.entries()) {
      String type = entry.origin().javaType();
      String summary = markdown.line(entry.summary());
      rows.add(
          "| [%s](%s%s) | %s |"
              .formatted(
                  Markdown.inCell(Markdown.code(entry.name())),
                  ownLinks.get(type),
                  entry.declaration().isPresent() ? " \"" + type + "\"" : "",
                  Markdown.inCell(summary)));
    }
    return rows.toString();
  }

  private String page(Chapter.Page page) {
    StringJoiner text = start(chapter.heading(page), ReferenceFolder.INDEX, "Index");
    List<Span.Mention> contents =
        page.entries().stream()
            .map(entry -> new Span.Mention(entry.origin().javaType(), new Span.Code(entry.name())))
            .toList();
    text.add(markdown.line(Span.joined(", ", contents)));
    for (Entry entry : page.entries()) {
      text.add("## " + Markdown.code(entry.name()));
      text.add(markdown.parts(entry.parts()));
      text.add(
          markdown.parts(
              List.of(
                  entry
                      .origin()
                      .line(entry.declaration().flatMap(each -> sourceOf(each.type()))))));
    }
    return text.toString();
  }

  private StringJoiner start(String heading, String up, String upTitle) {
    return new StringJoiner("\n\n", "", "\n")
        .add(ReferenceFolder.BANNER)
        .add("[" + upTitle + "](" + up + ")")
        .add("# " + heading);
  }

  private Optional<String> sourceOf(ClassName type) {
    String path = type.topLevelClassName().canonicalName().replace('.', '/') + ".java";
    return sources
        .map(prefix -> prefix.contains("://") || prefix.startsWith("/") ? prefix : "../" + prefix)
        .map(prefix -> prefix + (prefix.endsWith("/") ? "" : "/") + path);
  }
}
