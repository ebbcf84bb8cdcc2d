package dev.opdef.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.opdef.processor.model.Ir;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Lets the elements of a last parameter, if it is an array or a collection, stand in a row. */
final class Varargs {
  private Varargs() {}

  /** Returns the overloads to write for {@code method}, which ends in {@code last}. */
  static List<MethodSpec> overloads(MethodSpec method, BuilderArgument last) {
    if (last.type(true) instanceof ArrayTypeName) {
      return List.of(method.toBuilder().varargs().build());
    }
    return last.element()
        .map(element -> List.of(row(method, last, element), method))
        .orElse(List.of(method));
  }

  private static MethodSpec row(MethodSpec method, BuilderArgument last, TypeName element) {
    List<ParameterSpec> leading = method.parameters().subList(0, method.parameters().size() - 1);
    CodeBlock passed =
        Expressions.commas(
            Stream.concat(
                leading.stream().map(each -> CodeBlock.of("$N", each)),
                Stream.of(last.collected())));
    String call = method.returnType().equals(TypeName.VOID) ? "$N($L)" : "return $N($L)";
    MethodSpec.Builder row =
        MethodSpec.methodBuilder(method.name())
            .addModifiers(method.modifiers())
            .addJavadoc(method.javadoc())
            .addAnnotations(method.annotations())
            .returns(method.returnType())
            .addParameters(leading)
            .addParameter(ArrayTypeName.of(element), last.name())
            .varargs()
            .addStatement(call, method, passed);
    if (element instanceof ParameterizedTypeName && !element.equals(Ir.ANY_VALUE)) {
      if (!method.modifiers().contains(Modifier.STATIC)) {
        row.addModifiers(Modifier.FINAL);
      }
      row.addAnnotation(SafeVarargs.class)
          .addAnnotation(
              AnnotationSpec.builder(SuppressWarnings.class)
                  .addMember("value", "$S", "varargs")
                  .build());
    }
    return row.build();
  }
}
