package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.model.CompactModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.ParameterizedModel;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes the encoding of a type or an attribute in MLIR bytecode, as a nested class. */
record CompactEmitter(ParameterizedModel model, CompactModel compact) {
  private static final String NAME = "Fields";

  /** Returns the call that gives a definition the encoding. */
  CodeBlock call() {
    ClassName encoding =
        compact.encoding().orElse(model.declaration().implementation().nestedClass(NAME));
    return CodeBlock.of(
        ".compact(new $T(), $L)",
        encoding,
        compact.codes().stream()
            .map(code -> CodeBlock.of("$L", code))
            .collect(CodeBlock.joining(", ")));
  }

  /** Returns the class, unless the encoding is hand-written. */
  Optional<TypeSpec> type() {
    if (compact.encoding().isPresent()) {
      return Optional.empty();
    }
    return Optional.of(
        TypeSpec.classBuilder(NAME)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .addSuperinterface(
                ParameterizedTypeName.get(Ir.COMPACT_ENCODING, model.declaration().type()))
            .addMethod(write())
            .addMethod(read())
            .build());
  }

  private MethodSpec write() {
    MethodSpec.Builder method =
        Methods.overriding("write")
            .addParameter(Ir.FIELD_WRITER, "out")
            .addParameter(model.declaration().type(), "value");
    for (ParameterModel parameter : model.parameters()) {
      whenLeftToText(parameter)
          .ifPresent(
              test ->
                  method.beginControlFlow("if ($L)", test).addStatement("return").endControlFlow());
    }
    method.addStatement("out.unsigned($L)", compact.codes().get(0));
    for (CompactModel.Field field : compact.fields()) {
      KindModel kind = field.parameter().kind();
      CodeBlock value = valueOf(field.parameter());
      if (!field.parameter().optional()) {
        method.addStatement(writing(kind, field.signed(), value, 0));
      } else if (kind instanceof KindModel.OfAttribute) {
        method.addStatement("out.optionalAttribute($L)", value);
      } else {
        method.addStatement("out.bool($L.isPresent())", value);
        method.addStatement(
            "$L.ifPresent(present -> $L)",
            value,
            writing(kind, field.signed(), CodeBlock.of("present"), 0));
      }
    }
    return method.build();
  }

  private static CodeBlock valueOf(ParameterModel parameter) {
    return CodeBlock.of("value.$L()", parameter.accessor().method());
  }

  /** Returns the test for a parameter's value that the fields cannot hold. */
  private Optional<CodeBlock> whenLeftToText(ParameterModel parameter) {
    if (compact.fields().stream().noneMatch(field -> field.parameter().equals(parameter))) {
      return Optional.of(
          CodeBlock.of(
              "(($T) value).parameters.isSet($L)",
              model.declaration().implementation(),
              Expressions.reference(parameter)));
    }
    return parameter.kind() == KindModel.Plain.SHAPE
        ? Optional.of(CodeBlock.of("!$L.hasRank()", valueOf(parameter)))
        : Optional.empty();
  }

  private static CodeBlock writing(KindModel kind, boolean signed, CodeBlock value, int depth) {
    if (kind.listElement().isPresent()) {
      CodeBlock each = CodeBlock.of("each$L", depth == 0 ? "" : depth + 1);
      return CodeBlock.of(
          "out.list($L, $L -> $L)",
          value,
          each,
          writing(kind.listElement().get(), signed, each, depth + 1));
    } else if (kind instanceof KindModel.OfEnum ofEnum) {
      return CodeBlock.of(
          "out.unsigned($T.KIND.numberOf($L))", ofEnum.model().implementation(), value);
    }
    return CodeBlock.of("out.$L($L)", methodOf(kind, signed), value);
  }

  private MethodSpec read() {
    MethodSpec.Builder method =
        Methods.overriding("read")
            .returns(model.declaration().type())
            .addParameter(Ir.FIELD_READER, "in")
            .addParameter(int.class, "code")
            .addStatement("$1T parameters = new $1T(DEFINITION)", Ir.PARAMETERS);
    for (CompactModel.Field field : compact.fields()) {
      ParameterModel parameter = field.parameter();
      CodeBlock member = Expressions.reference(parameter);
      CodeBlock set =
          CodeBlock.of("parameters.set($L, $L)", member, reading(parameter.kind(), field.signed()));
      if (!parameter.optional()) {
        method.addStatement(set);
      } else if (parameter.kind() instanceof KindModel.OfAttribute attribute) {
        method.addStatement(
            "in.optionalAttribute($T.class).ifPresent(parameters.setter($L))",
            attribute.javaType(),
            member);
      } else {
        method.beginControlFlow("if (in.bool())").addStatement(set).endControlFlow();
      }
    }
    return method
        .addStatement("return new $T(parameters)", model.declaration().implementation())
        .build();
  }

  private static CodeBlock reading(KindModel kind, boolean signed) {
    if (kind.listElement().isPresent()) {
      return CodeBlock.of("in.list(() -> $L)", reading(kind.listElement().get(), signed));
    } else if (kind instanceof KindModel.OfEnum ofEnum) {
      return CodeBlock.of(
          "$T.KIND.ofNumber(in.unsigned()).orElseThrow(() -> in.error($S))",
          ofEnum.model().implementation(),
          "unknown " + ofEnum.model().declaration().type().simpleName());
    } else if (kind instanceof KindModel.OfType type) {
      return CodeBlock.of("in.type($T.class)", type.javaType());
    } else if (kind instanceof KindModel.OfAttribute attribute) {
      return CodeBlock.of("in.attribute($T.class)", attribute.javaType());
    }
    CodeBlock value = CodeBlock.of("in.$L()", methodOf(kind, signed));
    boolean isInt =
        kind == KindModel.Plain.INT
            || (kind instanceof KindModel.TypedInteger typed && !typed.wide());
    return isInt ? CodeBlock.of("$T.toIntExact($L)", Math.class, value) : value;
  }

  /** Returns the method, of the reader and the writer alike, for a single field. */
  private static String methodOf(KindModel kind, boolean signed) {
    String integer = signed ? "signed" : "unsigned";
    if (kind instanceof KindModel.Plain plain) {
      return switch (plain) {
        case BOOLEAN -> "bool";
        case DOUBLE -> "floating";
        case STRING -> "string";
        case SHAPE -> "shape";
        default -> integer;
      };
    }
    return kind instanceof KindModel.OfType
        ? "type"
        : kind instanceof KindModel.OfAttribute ? "attribute" : integer;
  }
}
