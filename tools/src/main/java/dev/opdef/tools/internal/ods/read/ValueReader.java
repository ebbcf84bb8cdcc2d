package dev.opdef.tools.internal.ods.read;

import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.MemRefLayoutAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.text.Verbatim;
import dev.opdef.ir.type.MemRefElementType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorElementType;
import dev.opdef.tools.internal.ods.constraint.Constraints;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.scope.Entry;
import dev.opdef.tools.internal.ods.scope.Parameters;
import dev.opdef.tools.internal.ods.source.Accessors;
import dev.opdef.tools.internal.ods.source.Declaration;
import dev.opdef.tools.internal.ods.source.Doc;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.Literals;
import dev.opdef.tools.internal.ods.source.Member;
import dev.opdef.tools.internal.ods.source.Note;
import dev.opdef.tools.internal.ods.source.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a type or an attribute as an interface. */
final class ValueReader {
  /** The interfaces in C++ that let builtin types hold one. */
  private static final List<Map.Entry<String, Class<?>>> INTERFACES =
      List.of(
          Map.entry("VectorElementTypeInterface", VectorElementType.class),
          Map.entry("MemRefElementTypeInterface", MemRefElementType.class),
          Map.entry("MemRefLayoutAttrInterface", MemRefLayoutAttribute.class));

  private final Reading reading;
  private final Def def;
  private final List<Use> annotations = new ArrayList<>();
  private final List<Member> members = new ArrayList<>();

  private ValueReader(Reading reading) {
    this.reading = reading;
    def = reading.def();
  }

  static Declaration read(Reading reading) {
    return new ValueReader(reading).declaration();
  }

  private Declaration declaration() {
    Entry entry = reading.entry();
    Parameters.Outcome parameters = reading.draft().parameters().of(entry);
    boolean buildable =
        entry.isType()
            && parameters.obstacle().isEmpty()
            && parameters.members().isEmpty()
            && !def.string("builderCall").isEmpty();
    annotations.add(
        Use.of(entry.isType() ? TypeDef.class : AttrDef.class)
            .withString("name", entry.mnemonic())
            .withIf(buildable, "buildable", "true")
            .withIf(def.flag("genMnemonicAlias"), "alias", Literals.string(entry.mnemonic())));
    if (entry.isType() && def.string("summary").matches("[^{}\\n]+")) {
      annotations.add(Use.of(Constraint.class, Literals.string(def.string("summary"))));
    }
    boolean typed =
        parameters.obstacle().isPresent() ? Parameters.mayKeepType(def) : Parameters.isTyped(def);
    parameters
        .obstacle()
        .ifPresentOrElse(
            obstacle -> keepText(obstacle, typed), () -> declare(parameters.members()));
    new CompactRecords(reading).annotation(members).ifPresent(annotations::add);
    if (def.flag("genVerifyDecl")) {
      reading.note(Note.Kind.VERIFIER, "The verifier, which is written in C++.");
    }
    Doc doc =
        Doc.of(
            def,
            "The " + (entry.isType() ? "type" : "attribute") + " `" + entry.name() + "`",
            reading.notes());
    return Declaration.ofInterface(
        entry.name(), entry.type(), doc, annotations, supertypes(typed), members);
  }

  private List<JavaClass> supertypes(boolean typed) {
    List<JavaClass> optedIn =
        INTERFACES.stream()
            .filter(each -> def.hasTrait(each.getKey()))
            .map(each -> JavaClass.of(each.getValue()))
            .toList();
    if (typed) {
      return Stream.concat(Stream.of(JavaClass.of(TypedAttribute.class)), optedIn.stream())
          .toList();
    }
    return optedIn.isEmpty()
        ? List.of(JavaClass.of(reading.entry().isType() ? Type.class : Attribute.class))
        : optedIn;
  }

  private void keepText(String obstacle, boolean typed) {
    reading.note(
        Note.Kind.PARAMETERS,
        "The parameters, because " + obstacle + ". The text is kept as it is.");
    annotations.add(Use.of(Format.class, Literals.string("`` $text")));
    Use role = Use.of(Param.class);
    Use storage = Use.of(Storage.class, JavaClass.of(Verbatim.Kind.class).literal());
    members.add(
        Accessors.member(
                "text",
                role,
                JavaClass.of(Verbatim.class).toString(),
                "What follows the name",
                "text")
            .with(List.of(storage)));
    if (typed) {
      members.add(
          Accessors.member(
              Parameters.SELF_TYPE,
              role,
              JavaClass.of(Type.class).toString(),
              "",
              Parameters.SELF_TYPE));
    }
  }

  private void declare(List<Member> parameters) {
    List<Def.Argument> records = def.dag("parameters");
    for (int i = 0; i < parameters.size(); i++) {
      if (Parameters.isWidened(records.get(i))) {
        // MLIR reads -3 as a large unsigned number, so a bound would refuse valid text.
        reading.note(
            Note.Kind.OTHER,
            "The range of `"
                + records.get(i).name()
                + "`. A number that C++ would wrap or refuse is kept; `@Min` and `@Max` refuse it.");
      }
      members.add(
          constrained(
              parameters.get(i), records.get(i).def().filter(record -> record.is("Constraint"))));
    }
    AssemblyFormat format = AssemblyFormat.of(def);
    if (Parameters.isTyped(def)) {
      format =
          format.withParams(
              records.stream()
                  .filter(each -> !Parameters.isSelfType(each))
                  .map(Def.Argument::name)
                  .toList());
    }
    if (!format.isEmpty()) {
      annotations.add(format.annotation());
    }
  }

  private Member constrained(Member parameter, Optional<Def> constraint) {
    if (constraint.isEmpty() || constraint.get().is("AttrOrTypeDef")) {
      return parameter;
    }
    Optional<Constraints.OfType> type =
        constraint.filter(record -> record.is("TypeConstraint")).map(reading.constraints()::ofType);
    if (type.filter(each -> !each.lossy()).isEmpty()) {
      reading.noteUnchecked(constraint.get());
    }
    // Without annotations the class is all that is asked for, and the accessor may not say it.
    return parameter.with(
        type.map(
                each ->
                    each.annotations().isEmpty()
                        ? each.type().map(only -> Use.of(AnyOf.class, only.literal())).stream()
                            .toList()
                        : each.annotations())
            .orElse(List.of()));
  }
}
