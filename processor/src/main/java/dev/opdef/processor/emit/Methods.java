package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.model.MemberModel;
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

  static TypeSpec.Builder finalClass(ClassName name, String javadoc, Object... arguments) {
    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
        .addJavadoc(javadoc + "\n", arguments);
  }

  static MethodSpec privateConstructor() {
    return MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build();
  }
}
