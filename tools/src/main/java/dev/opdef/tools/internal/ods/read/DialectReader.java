package dev.opdef.tools.internal.ods.read;

import dev.opdef.ir.AbstractOperation;
import dev.opdef.tools.internal.ods.constraint.Constraints;
import dev.opdef.tools.internal.ods.scope.Dialect;
import dev.opdef.tools.internal.ods.scope.Draft;
import dev.opdef.tools.internal.ods.scope.Entry;
import dev.opdef.tools.internal.ods.source.Accessors;
import dev.opdef.tools.internal.ods.source.Declaration;
import dev.opdef.tools.internal.ods.source.Doc;
import dev.opdef.tools.internal.ods.source.Note;
import dev.opdef.tools.internal.ods.source.Part;
import dev.opdef.tools.internal.ods.source.Use;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Adds all that one dialect declares to a draft. */
public final class DialectReader {
  private DialectReader() {}

  /**
   * Reads a dialect, and returns its ops, types and attributes as they are without families.
   *
   * @param withFamilies whether ops share what they can, or else each says all by itself
   */
  public static List<Declaration> read(Draft draft, Dialect dialect, boolean withFamilies) {
    Constraints constraints = new Constraints(draft, dialect);
    Accessors accessors = new Accessors(AbstractOperation.class);
    Map<Entry, Declaration> ops = new LinkedHashMap<>();
    List<Declaration> values = new ArrayList<>();
    List<Note> leftOut = new ArrayList<>();
    for (Entry entry : draft.inventory().entriesOf(dialect)) {
      Reading reading = new Reading(draft, dialect, constraints, entry, new ArrayList<>());
      if (!draft.isDeclared(entry)) {
        String reason = draft.concessions().reason(entry.name(), Part.DECLARATION).orElseThrow();
        leftOut.add(
            new Note(
                Note.Kind.OTHER, "`" + entry.name() + "`, which opdef refuses (" + reason + ")."));
      } else if (entry.def().is("Op")) {
        ops.put(entry, OpReader.read(reading, accessors.copy()));
      } else if (draft.enums().named(entry).isEmpty()) {
        values.add(ValueReader.read(reading));
      }
    }
    values.forEach(draft::add);
    if (withFamilies && draft.allowsHelpers(dialect)) {
      new Families(draft, dialect).add(ops);
    } else {
      ops.values().forEach(draft::add);
    }
    boolean lacksOps =
        draft.inventory().entriesOf(dialect).stream()
            .anyMatch(entry -> entry.def().is("Op") && !draft.isDeclared(entry));
    Use definition =
        Use.of(dev.opdef.dsl.Dialect.class)
            .withString("name", dialect.name())
            .withIf(dialect.partial() || lacksOps, "partial", "true")
            .with("keepsUnknown", "true");
    Doc doc = Doc.of(dialect.def(), "The dialect `" + dialect.name() + "`", leftOut);
    draft.add(
        Declaration.ofPackage(dialect.origin(), dialect.packageName(), doc, List.of(definition)));
    return Stream.concat(ops.values().stream(), values.stream()).toList();
  }
}
