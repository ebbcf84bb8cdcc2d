package dev.opdef.tools.internal.ods.read;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.ir.AbstractOperation;
import dev.opdef.tools.internal.ods.constraint.Constraints;
import dev.opdef.tools.internal.ods.scope.Dialect;
import dev.opdef.tools.internal.ods.scope.Draft;
import dev.opdef.tools.internal.ods.scope.Entry;
import dev.opdef.tools.internal.ods.source.Accessors;
import dev.opdef.tools.internal.ods.source.Declaration;
import dev.opdef.tools.internal.ods.source.Doc;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.Literals;
import dev.opdef.tools.internal.ods.source.Member;
import dev.opdef.tools.internal.ods.source.Note;
import dev.opdef.tools.internal.ods.source.Part;
import dev.opdef.tools.internal.ods.source.Use;
import java.util.ArrayList;
import java.util.Collection;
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
    List<Note> notes = new ArrayList<>();
    for (Entry entry : draft.inventory().entriesOf(dialect)) {
      Reading reading = new Reading(draft, dialect, constraints, entry, new ArrayList<>());
      if (!draft.isDeclared(entry)) {
        String reason = draft.concessions().reason(entry.name(), Part.DECLARATION).orElseThrow();
        notes.add(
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
    List<String> constants = constants(dialect, ops.values(), notes);
    notes.add(
        new Note(
            Note.Kind.OTHER,
            "Which types and attributes C++ adds. So `keepsUnknown` accepts any, also a misspelt one;"
                + " remove it if all are declared here."));
    Use definition =
        Use.of(dev.opdef.dsl.Dialect.class)
            .withString("name", dialect.name())
            .withIf(dialect.partial() || lacksOps, "partial", "true")
            .withIf(!constants.isEmpty(), "constants", Literals.array(constants.stream()))
            .with("keepsUnknown", "true");
    Doc doc = Doc.of(dialect.def(), "The dialect `" + dialect.name() + "`", notes);
    draft.add(
        Declaration.ofPackage(dialect.origin(), dialect.packageName(), doc, List.of(definition)));
    return Stream.concat(ops.values().stream(), values.stream()).toList();
  }

  /**
   * Returns the class literals of the ops that folding builds, or notes that they are not known.
   */
  private static List<String> constants(
      Dialect dialect, Collection<Declaration> ops, List<Note> notes) {
    if (!dialect.def().flag("hasConstantMaterializer") || dialect.partial()) {
      return List.of();
    }
    List<String> constants =
        ops.stream().filter(DialectReader::isPlainConstant).map(op -> op.type().literal()).toList();
    if (constants.isEmpty()) {
      notes.add(
          new Note(
              Note.Kind.OTHER,
              "`materializeConstant`. No op folds until `constants` names the op that it builds."));
    }
    return constants;
  }

  /** Only C++ knows what the value of a constant with other members is. */
  private static boolean isPlainConstant(Declaration op) {
    List<JavaClass> roles = op.members().stream().map(Member::role).toList();
    return op.has(ConstantLike.class)
        && roles.size() == 2
        && roles.containsAll(List.of(JavaClass.of(Attr.class), JavaClass.of(Result.class)));
  }
}
