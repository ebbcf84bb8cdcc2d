package dev.opdef.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.dsl.Recorded;
import dev.opdef.processor.read.Families;
import java.util.List;

/** Writes the class that carries a family's member order and Javadoc into other compilations. */
public final class FamilyEmitter {
  private FamilyEmitter() {}

  /** Returns the annotated, empty class. */
  public static TypeSpec emit(Families.Family family) {
    AnnotationSpec recorded =
        AnnotationSpec.builder(Recorded.class)
            .addMember("methods", "{$L}", Expressions.strings(List.copyOf(family.docs().keySet())))
            .addMember("docs", "{$L}", Expressions.strings(List.copyOf(family.docs().values())))
            .addMember("doc", "$S", family.doc())
            .build();
    return Methods.finalClass(
            family.holder(),
            "What the class file of {@link $T} does not keep.",
            ClassName.get(family.element()))
        .addAnnotation(recorded)
        .addMethod(Methods.privateConstructor())
        .build();
  }
}
