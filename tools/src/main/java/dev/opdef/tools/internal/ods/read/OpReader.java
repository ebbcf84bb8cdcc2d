package dev.opdef.tools.internal.ods.read;

import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.ImplicitTerminator;
import dev.opdef.ir.Operation;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.scope.Entry;
import dev.opdef.tools.internal.ods.source.Accessors;
import dev.opdef.tools.internal.ods.source.Declaration;
import dev.opdef.tools.internal.ods.source.Doc;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.Note;
import dev.opdef.tools.internal.ods.source.Part;
import dev.opdef.tools.internal.ods.source.Use;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads an op as an interface that says all of it, before families take over what is shared. */
final class OpReader {
  private OpReader() {}

  static Declaration read(Reading reading, Accessors accessors) {
    Def op = reading.def();
    Entry entry = reading.entry();
    OpMembers members = new OpMembers(reading, accessors);
    List<Use> annotations = new ArrayList<>();
    annotations.add(Use.of(Op.class).withString("name", entry.mnemonic()));
    annotations.addAll(OpTraits.read(reading, members));
    boolean lacksTerminator =
        op.hasTrait("SingleBlockImplicitTerminator")
            && annotations.stream().noneMatch(use -> use.is(ImplicitTerminator.class));
    format(reading, members, lacksTerminator).ifPresent(annotations::add);
    members.bytecodeLayout().ifPresent(annotations::add);
    if (op.flag("hasVerifier") || op.flag("hasRegionVerifier")) {
      reading.note(Note.Kind.VERIFIER, "The verifier, which is written in C++.");
    }
    Doc doc = Doc.of(op, "The op `" + entry.name() + "`", reading.notes());
    return Declaration.ofInterface(
        entry.name(),
        entry.type(),
        doc,
        annotations,
        List.of(JavaClass.of(Operation.class)),
        members.all());
  }

  private static Optional<Use> format(Reading reading, OpMembers members, boolean lacksTerminator) {
    AssemblyFormat format = AssemblyFormat.of(reading.def());
    // A format wins over the flag, which some dialects set for all their ops.
    boolean handWritten = format.isEmpty() && reading.def().flag("hasCustomAssemblyFormat");
    Optional<String> obstacle =
        Optional.of("it is written in C++")
            .filter(reason -> handWritten)
            .or(
                () ->
                    format
                        .unknownDirective()
                        .map(name -> "its directive `" + name + "` is written in C++"))
            .or(
                () ->
                    Optional.of("its name is no keyword")
                        .filter(reason -> reading.entry().name().contains("-")))
            .or(
                () ->
                    Optional.of("the terminator that it leaves out is not known")
                        .filter(reason -> lacksTerminator))
            .or(() -> members.misspelledIn(format).map(name -> "only C++ can write `" + name + "`"))
            .or(
                () ->
                    reading
                        .refusal(Part.FORMAT)
                        .map(reason -> "opdef refuses it (" + reason + ")"));
    if (obstacle.isPresent() && (!format.isEmpty() || handWritten)) {
      reading.note(
          Note.Kind.SYNTAX,
          "The custom form, because " + obstacle.get() + ". The op uses the generic form.");
    }
    if (obstacle.isPresent() || format.isEmpty()) {
      return Optional.empty();
    }
    boolean asDefined = reading.refusal(Part.OPERAND_TYPES).isPresent();
    if (asDefined) {
      reading.note(
          Note.Kind.PREDICATE,
          "How C++ gives an operand the type that the format leaves out. It has the type of its value.");
    }
    return Optional.of(
        format
            .annotation()
            .withIf(reading.refusal(Part.CLARITY).isPresent(), "ambiguous", "true")
            .withIf(asDefined, "typesAsDefined", "true"));
  }
}
