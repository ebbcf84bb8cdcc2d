package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.javadoc.Javadoc;
import dev.opdef.processor.model.Deprecation;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.Unit;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * Writes the class, such as {@code ToyMembers}, that gives a unit's definitions and their members
 * to hand-written code.
 *
 * <p>They are methods and not constants, so that an op's class is still loaded only when it is met.
 */
final class HandleEmitter {
  /** The methods of every object that two words could spell. */
  private static final List<String> RESERVED =
      List.of("getClass", "hashCode", "notifyAll", "toString");

  private final Set<String> names = new HashSet<>(RESERVED);

  private HandleEmitter() {}

  static TypeSpec emit(Unit unit, ClassName name) {
    HandleEmitter emitter = new HandleEmitter();
    Javadoc doc =
        new Javadoc()
            .paragraph("The ops of " + Javadoc.code(unit.prefix()) + ", and their members.")
            .paragraph("A hand-written parser or decoder fills an op's state through them.");
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addJavadoc(doc.build())
            .addMethod(Methods.privateConstructor());
    for (OpModel op : unit.ops()) {
      type.addMethod(emitter.definition(op));
      op.members().forEach(member -> type.addMethod(emitter.member(op, member)));
    }
    return type.build();
  }

  private MethodSpec definition(OpModel op) {
    return document(
        getter(op, "definition", Ir.OP_DEFINITION)
            .addStatement("return $T.DEFINITION", op.declaration().implementation()),
        "Returns the definition of " + Javadoc.code(op.name()) + ".",
        op.declaration().deprecation());
  }

  private MethodSpec member(OpModel op, MemberModel member) {
    return document(
        getter(op, member.accessor().method(), member.runtimeType())
            .addStatement("return $L", Expressions.reference(op, member)),
        "Returns the %s %s of %s."
            .formatted(member.sort(), Javadoc.code(member.name()), Javadoc.code(op.name())),
        member.accessor().deprecation().or(op.declaration()::deprecation));
  }

  private MethodSpec.Builder getter(OpModel op, String part, TypeName type) {
    // With a second word, the op's name needs no underscore to differ from a keyword.
    String name = Names.method(op.shortName()).replace("_", "") + Names.capitalized(part);
    return MethodSpec.methodBuilder(Names.numbered(name, names::add))
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .returns(type);
  }

  private static MethodSpec document(
      MethodSpec.Builder method, String summary, Optional<Deprecation> deprecation) {
    return Methods.document(method, new Javadoc().paragraph(summary), deprecation).build();
  }
}
