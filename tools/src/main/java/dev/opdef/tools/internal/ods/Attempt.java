package dev.opdef.tools.internal.ods;

import dev.opdef.dsl.Op;
import dev.opdef.tools.OdsImporter;
import dev.opdef.tools.internal.ods.read.DialectReader;
import dev.opdef.tools.internal.ods.scope.Concessions;
import dev.opdef.tools.internal.ods.scope.Dialect;
import dev.opdef.tools.internal.ods.scope.Draft;
import dev.opdef.tools.internal.ods.scope.Entry;
import dev.opdef.tools.internal.ods.scope.Inventory;
import dev.opdef.tools.internal.ods.source.Declaration;
import dev.opdef.tools.internal.ods.source.Note;
import dev.opdef.tools.internal.ods.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The files that the records come to, under the concessions made so far. */
final class Attempt {
  private record Counts(
      String dialect,
      int ops,
      int genericOps,
      int typesAndAttributes,
      int keptAsText,
      int uncheckedPredicates,
      int missingVerifiers,
      List<String> leftOut)
      implements OdsImporter.Summary {}

  private final Map<Path, SourceFile> files = new TreeMap<>();
  private final List<OdsImporter.Summary> summaries = new ArrayList<>();

  Attempt(Inventory inventory, Concessions concessions, boolean withFamilies) {
    Draft draft = new Draft(inventory, concessions);
    for (Dialect dialect : inventory.dialects()) {
      summaries.add(summary(draft, dialect, DialectReader.read(draft, dialect, withFamilies)));
    }
    draft.declarations().forEach(each -> files.put(each.type().path(), new SourceFile(each)));
  }

  private static OdsImporter.Summary summary(
      Draft draft, Dialect dialect, List<Declaration> declarations) {
    List<Entry> entries = draft.inventory().entriesOf(dialect);
    List<Entry> declared = entries.stream().filter(draft::isDeclared).toList();
    List<Note.Kind> notes =
        declarations.stream().flatMap(each -> each.doc().notes().stream()).map(Note::kind).toList();
    int ops = (int) declarations.stream().filter(each -> each.has(Op.class)).count();
    return new Counts(
        dialect.name(),
        ops,
        Collections.frequency(notes, Note.Kind.SYNTAX),
        declared.size() - ops,
        Collections.frequency(notes, Note.Kind.PARAMETERS),
        Collections.frequency(notes, Note.Kind.PREDICATE),
        Collections.frequency(notes, Note.Kind.VERIFIER),
        entries.stream().filter(entry -> !draft.isDeclared(entry)).map(Entry::name).toList());
  }

  List<OdsImporter.Summary> summaries() {
    return summaries;
  }

  Map<Path, String> texts() {
    Map<Path, String> texts = new TreeMap<>();
    files.forEach((path, file) -> texts.put(path, file.text()));
    return texts;
  }

  List<Path> packages() {
    return files.values().stream()
        .map(SourceFile::declaration)
        .filter(Declaration::isPackage)
        .map(each -> each.type().path())
        .toList();
  }

  Optional<SourceFile> file(Path path) {
    return Optional.ofNullable(files.get(path));
  }

  /** Returns the declaration that a generated file is for, or else that of its package. */
  Optional<SourceFile> sourceOf(Path generated) {
    String name = String.valueOf(generated.getFileName()).replaceFirst("(Impl)?\\.java$", ".java");
    Path folder = generated.resolveSibling("");
    Path home = folder.endsWith("generated") ? folder : generated;
    return file(home.resolveSibling(name))
        .or(() -> file(home.resolveSibling(Declaration.PACKAGE + ".java")));
  }
}
