package dev.opdef.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.javadoc.Javadoc;
import dev.opdef.processor.model.Deprecation;
import dev.opdef.processor.model.MemberModel;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Starts the methods that generated classes have many of. */
final class Methods {
  private Methods() {}

  static MethodSpec.Builder overriding(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC);
  }

  /** Returns a member's accessor, which returns {@code value}. */
  static MethodSpec accessor(MemberModel member, CodeBlock value) {
    return overriding(member.accessor().method())
        .returns(member.accessor().returnType())
        .addStatement("return $L", value)
        .build();
  }

  /** Gives a method its Javadoc, and the deprecation of what it makes or sets. */
  static MethodSpec.Builder document(
      MethodSpec.Builder method, Javadoc doc, Optional<Deprecation> deprecation) {
    deprecation.ifPresent(
        given -> {
          String why = Javadoc.quote(given.doc());
          doc.deprecated(why.isEmpty() ? "Its declaration is deprecated." : why);
          method.addAnnotation(annotation(given));
        });
    return method.addJavadoc(doc.build());
  }

  private static AnnotationSpec annotation(Deprecation deprecation) {
    AnnotationSpec.Builder annotation = AnnotationSpec.builder(Deprecated.class);
    if (!deprecation.since().isEmpty()) {
      annotation.addMember("since", "$S", deprecation.since());
    }
    if (deprecation.forRemoval()) {
      annotation.addMember("forRemoval", "true");
    }
    return annotation.build();
  }

  static TypeSpec.Builder finalClass(ClassName name, String javadoc, Object... arguments) {
    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
        .addJavadoc(javadoc + "\n", arguments);
  }

  static MethodSpec privateConstructor() {
    return MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build();
  }
}
