package dev.opdef.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.dsl.Recorded;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.read.Families;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/**
 * Writes the record of a family, which its heirs in other jars read as they are compiled and
 * loaded.
 */
public final class FamilyEmitter {
  private static final ClassName FAMILY = Ir.in("spi", "Family");
  private static final ClassName OPTIONAL_ATTRIBUTE = FAMILY.nestedClass("OptionalAttribute");

  private FamilyEmitter() {}

  /** Returns the annotated enum. */
  public static TypeSpec emit(Families.Family family) {
    AnnotationSpec recorded =
        AnnotationSpec.builder(Recorded.class)
            .addMember("methods", "{$L}", Expressions.strings(List.copyOf(family.docs().keySet())))
            .addMember("docs", "{$L}", Expressions.strings(List.copyOf(family.docs().values())))
            .addMember("doc", "$S", family.doc())
            .build();
    TypeSpec.Builder type =
        TypeSpec.enumBuilder(family.holder())
            .addModifiers(Modifier.PUBLIC)
            .addJavadoc(
                "What {@code $L} tells its heirs in other jars.\n",
                String.join(".", ClassName.get(family.element()).simpleNames()))
            .addAnnotation(recorded)
            .addSuperinterface(FAMILY)
            .addEnumConstant("INSTANCE")
            .addMethod(
                listing("facts", ClassName.get(String.class), Expressions.strings(family.facts())));
    if (!family.optionalAttributes().isEmpty()) {
      CodeBlock all =
          Expressions.commas(family.optionalAttributes().stream().map(FamilyEmitter::offer));
      type.addMethod(listing("optionalAttributes", OPTIONAL_ATTRIBUTE, all));
    }
    return type.build();
  }

  private static MethodSpec listing(String name, ClassName element, CodeBlock elements) {
    return Methods.overriding(name)
        .returns(Ir.generic(List.class, element))
        .addStatement("return $T.of($L)", List.class, elements)
        .build();
  }

  private static CodeBlock offer(AttributeModel attribute) {
    Expressions expressions = Expressions.inline();
    CodeBlock symbolKinds =
        attribute
            .symbolKinds()
            .map(kinds -> expressions.of(new Argument.ListOf(List.copyOf(kinds))))
            .map(kinds -> CodeBlock.of("$T.of($L)", Optional.class, kinds))
            .orElse(CodeBlock.of("$T.empty()", Optional.class));
    return CodeBlock.of(
        "new $T($S, $L, $L, $L)",
        OPTIONAL_ATTRIBUTE,
        attribute.accessor().method(),
        MemberCode.initializer(attribute, expressions),
        Expressions.named("encoded", attribute.wire() != AttributeModel.Wire.NOT_ENCODED),
        Expressions.named("symbolKinds", symbolKinds));
  }
}
