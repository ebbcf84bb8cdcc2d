package dev.opdef.processor.markdown;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.Op;
import dev.opdef.processor.model.Declaration;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.PassModel;
import dev.opdef.processor.model.RuleGroup;
import dev.opdef.processor.model.Unit;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.type.DeclaredType;
import javax.tools.StandardLocation;

/**
 * Writes the reference of a compilation: as Markdown, and as a resource for {@code opdef explain}.
 */
public final class ReferenceEmitter {
  /** The option that names the folder of the Markdown pages. Without it there are none. */
  public static final String DOCS_OPTION = "opdef.docs";

  /** The option that starts links to declarations: a URL, or a path from the pages' folder. */
  public static final String SOURCES_OPTION = "opdef.sources";

  /**
   * Holds the entries as plain text. Each opens with a form feed and a line of three fields, with
   * tabs between them: its name, the prefix of its unit, and its summary.
   */
  private static final String RESOURCE = "META-INF/opdef/reference.txt";

  private ReferenceEmitter() {}

  /**
   * Writes the reference. It is called once, with all the units, passes and sets of a compilation.
   */
  public static void emit(
      List<Unit> units,
      List<PassModel> passes,
      List<RuleGroup> ruleSets,
      ProcessingEnvironment environment)
      throws IOException {
    List<Chapter> chapters = new ArrayList<>();
    units.stream().filter(unit -> !onlyRestates(unit)).map(Chapter::of).forEach(chapters::add);
    Stream.concat(
            passes.stream().map(pass -> pass.declaration().type()),
            ruleSets.stream().map(RuleGroup::declarer))
        .map(ClassName::packageName)
        .distinct()
        .forEach(packageName -> chapters.add(Chapter.ofPasses(packageName, passes, ruleSets)));
    chapters.sort(Comparator.comparing(Chapter::folder));
    if (chapters.isEmpty()) {
      return;
    }
    writeResource(chapters, environment.getFiler());
    Map<String, String> options = environment.getOptions();
    String folder = options.get(DOCS_OPTION);
    if (folder != null && !folder.isEmpty()) {
      Optional<String> sources =
          Optional.ofNullable(options.get(SOURCES_OPTION)).filter(prefix -> !prefix.isEmpty());
      try {
        new ReferenceFolder(Path.of(folder)).write(chapters, sources);
      } catch (InvalidPathException e) {
        throw new IOException(e.getMessage(), e);
      }
    }
  }

  /** Such a unit would replace the pages of the whole dialect by a few that it has already. */
  private static boolean onlyRestates(Unit unit) {
    return unit.dialect().partial()
        && unit.parameterized().isEmpty()
        && unit.enums().isEmpty()
        && unit.ops().stream().allMatch(ReferenceEmitter::extendsItsNamesake);
  }

  private static boolean extendsItsNamesake(OpModel op) {
    return op.declaration().element().getInterfaces().stream()
        .map(parent -> ((DeclaredType) parent).asElement().getAnnotation(Op.class))
        .anyMatch(parent -> parent != null && parent.name().equals(op.shortName()));
  }

  private static void writeResource(List<Chapter> chapters, Filer filer) throws IOException {
    StringBuilder text = new StringBuilder();
    List<Element> origins = new ArrayList<>();
    for (Chapter chapter : chapters) {
      String prefix = chapter.prefix();
      if (chapter.doc().isPresent()) {
        append(text, prefix, prefix, chapter.summary(), PlainText.parts(chapter.introduction()));
      }
      for (Entry entry :
          chapter.pages().stream().flatMap(page -> page.entries().stream()).toList()) {
        Declaration declaration = entry.declaration();
        Part origin = new Part.Paragraph(ChapterWriter.origin(declaration, Optional.empty()));
        String body = PlainText.parts(entry.parts()) + "\n\n" + PlainText.parts(List.of(origin));
        append(text, entry.name(), prefix, declaration.summary(), body);
        origins.add(declaration.element());
      }
    }
    try (OutputStream out =
        filer
            .createResource(
                StandardLocation.CLASS_OUTPUT, "", RESOURCE, origins.toArray(Element[]::new))
            .openOutputStream()) {
      out.write(text.toString().getBytes(StandardCharsets.UTF_8));
    }
  }

  private static void append(
      StringBuilder text, String name, String prefix, String summary, String body) {
    text.append('\f')
        .append(String.join("\t", name, prefix, PlainText.oneLine(summary)))
        .append('\n');
    text.append(body.replaceAll("[\\p{Cntrl}&&[^\\n\\t]]", " ")).append('\n');
  }
}
