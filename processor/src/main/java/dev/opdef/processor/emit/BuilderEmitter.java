package dev.opdef.processor.emit;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.javadoc.Javadoc;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.Unit;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** Writes a unit's builder, such as {@code ToyOps}, which has a method for each op. */
final class BuilderEmitter {
  private BuilderEmitter() {}

  /** Returns the class {@code unit.apiClass("Ops")}. */
  static TypeSpec emit(Unit unit) {
    Javadoc doc =
        new Javadoc()
            .paragraph("Makes the ops of " + Javadoc.code(unit.prefix()) + ".")
            .paragraph(
                "Each method makes one op, verifies it and puts it where the builder points. It"
                    + " takes the result types unless they are inferred, then symbols, operands,"
                    + " attributes and lists, then a lambda that sets members by name, and last a"
                    + " lambda for each region.");
    TypeSpec.Builder type =
        TypeSpec.classBuilder(unit.apiClass("Ops"))
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addJavadoc(doc.build())
            .addField(Ir.BUILDER, BuilderMethods.BUILDER, Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(constructor());
    for (BuilderPlan plan : BuilderPlan.of(unit)) {
      BuilderMethods methods = new BuilderMethods(plan);
      type.addMethods(methods.overloads());
      methods.optionsClass().ifPresent(type::addType);
    }
    return type.build();
  }

  private static MethodSpec constructor() {
    return MethodSpec.constructorBuilder()
        .addModifiers(Modifier.PUBLIC)
        .addJavadoc("Makes ops at the place, and with the location, of {@code builder}.\n")
        .addParameter(Ir.BUILDER, BuilderMethods.BUILDER)
        .addStatement("this.$1N = $2T.requireNonNull($1N)", BuilderMethods.BUILDER, Objects.class)
        .build();
  }
}
