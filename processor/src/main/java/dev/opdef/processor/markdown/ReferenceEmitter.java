package dev.opdef.processor.markdown;

import dev.opdef.dsl.Op;
import dev.opdef.ir.internal.reference.Description;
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
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.type.DeclaredType;
import javax.tools.StandardLocation;

/** Writes the reference of a compilation: as Markdown, and as the description in its jar. */
public final class ReferenceEmitter {
  /** The option that names the folder of the Markdown pages. Without it there are none. */
  public static final String DOCS_OPTION = "opdef.docs";

  /** The option that starts links to declarations: a URL, or a path from the pages' folder. */
  public static final String SOURCES_OPTION = "opdef.sources";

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
    List<Chapter> chapters =
        chapters(units.stream().filter(unit -> !onlyRestates(unit)).toList(), passes, ruleSets);
    if (chapters.isEmpty()) {
      return;
    }
    writeDescription(chapters, environment.getFiler());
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

  private static List<Chapter> chapters(
      List<Unit> units, List<PassModel> passes, List<RuleGroup> sets) {
    IdentityHashMap<Unit, Chapter> ofUnits = new IdentityHashMap<>();
    Map<String, Chapter> byFolder = new TreeMap<>();
    for (Unit unit : units) {
      Chapter chapter = Chapter.of(unit, passes);
      ofUnits.put(unit, chapter);
      byFolder.put(chapter.folder(), chapter);
    }
    Function<Declaration, String> folderOf =
        declaration -> {
          String packageName = declaration.type().packageName();
          Chapter chapter =
              unitOf(packageName, units).map(ofUnits::get).orElse(Chapter.ofPackage(packageName));
          byFolder.putIfAbsent(chapter.folder(), chapter);
          return chapter.folder();
        };
    Map<String, List<PassModel>> placedPasses =
        passes.stream().collect(Collectors.groupingBy(pass -> folderOf.apply(pass.declaration())));
    Map<String, List<RuleGroup>> placedSets =
        sets.stream()
            .collect(
                Collectors.groupingBy(
                    set -> folderOf.apply(set.set().orElseThrow().declaration())));
    return byFolder.values().stream()
        .map(
            chapter ->
                completed(
                    chapter,
                    placedPasses.getOrDefault(chapter.folder(), List.of()),
                    placedSets.getOrDefault(chapter.folder(), List.of())))
        .toList();
  }

  private static Chapter completed(Chapter chapter, List<PassModel> passes, List<RuleGroup> sets) {
    return chapter.with(
        sorted(passes.stream().map(PassEntries::of)),
        sorted(sets.stream().map(RuleEntries::of)),
        sorted(sets.stream().flatMap(set -> RuleEntries.ofMembers(set).stream())));
  }

  private static List<Entry> sorted(Stream<Entry> entries) {
    return entries.sorted(Comparator.comparing(Entry::name)).toList();
  }

  /**
   * Returns the unit whose package is the nearest around another; or else the only unit, or the
   * builtin one, which stands for any dialect.
   */
  private static Optional<Unit> unitOf(String packageName, List<Unit> units) {
    return units.stream()
        .filter(unit -> (packageName + ".").startsWith(unit.packageName() + "."))
        .max(Comparator.comparingInt(unit -> unit.packageName().length()))
        .or(
            () ->
                units.stream()
                    .filter(unit -> units.size() == 1 || unit.prefix().equals("builtin"))
                    .findFirst());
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

  private static void writeDescription(List<Chapter> chapters, Filer filer) throws IOException {
    Element[] origins =
        chapters.stream()
            .flatMap(Chapter::declarations)
            .map(Declaration::element)
            .toArray(Element[]::new);
    try (OutputStream out =
        filer
            .createResource(StandardLocation.CLASS_OUTPUT, "", Description.RESOURCE, origins)
            .openOutputStream()) {
      out.write(DescriptionWriter.text(chapters).getBytes(StandardCharsets.UTF_8));
    }
  }
}
