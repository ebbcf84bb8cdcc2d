package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.ParameterizedModel;
import dev.opdef.processor.model.TypeInstructionModel;
import dev.opdef.processor.model.TypeInstructionModel.Form;
import dev.opdef.processor.model.TypeInstructionModel.Operand;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes the encoding of a type in SPIR-V, as a nested class. */
record TypeInstructionEmitter(ParameterizedModel model, TypeInstructionModel instruction) {
  private static final String NAME = "Words";

  /** Returns the call that gives a definition the encoding. */
  CodeBlock call() {
    ClassName encoding =
        instruction.encoding().orElse(model.declaration().implementation().nestedClass(NAME));
    return CodeBlock.of(".opcode($L, new $T())", instruction.opcode(), encoding);
  }

  /** Returns the class, unless the encoding is hand-written. */
  Optional<TypeSpec> type() {
    if (instruction.encoding().isPresent()) {
      return Optional.empty();
    }
    return Optional.of(
        TypeSpec.classBuilder(NAME)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .addSuperinterface(
                ParameterizedTypeName.get(Ir.TYPE_ENCODING, model.declaration().type()))
            .addMethod(encode())
            .addMethod(decode())
            .build());
  }

  private MethodSpec encode() {
    MethodSpec.Builder method =
        Methods.overriding("encode")
            .addParameter(Ir.INSTRUCTION_WRITER, "out")
            .addParameter(model.declaration().type(), "type");
    ParameterModel lastOptional = null;
    for (Operand operand : instruction.operands()) {
      ParameterModel parameter = operand.parameter();
      if (lastOptional != null && operand.form() != Form.ELSEWHERE) {
        method.addStatement(
            "(($T) type).parameters.requireEncodable($L, $L)",
            model.declaration().implementation(),
            Expressions.reference(parameter),
            Expressions.reference(lastOptional));
      }
      CodeBlock value = CodeBlock.of("type.$L()", parameter.accessor().method());
      if (parameter.optional()) {
        method.addStatement(
            "$L.ifPresent(present -> $L)", value, writing(operand, CodeBlock.of("present")));
        lastOptional = parameter;
      } else if (operand.isList()) {
        method.addStatement(
            "$L.forEach(each -> $L)", value, writing(operand, CodeBlock.of("each")));
      } else {
        method.addStatement(writing(operand, value));
      }
    }
    return method.build();
  }

  private static CodeBlock writing(Operand operand, CodeBlock value) {
    CodeBlock kind = Expressions.attributeKind(operand.single());
    return switch (operand.form()) {
      case TYPE_ID -> CodeBlock.of("out.type($L)", value);
      case CONSTANT_ID -> CodeBlock.of("out.constantId($L, $L)", kind, value);
      case LITERAL -> CodeBlock.of("out.literal($L, $L)", kind, value);
      case OWN, OWN_CONSTANT_IDS, ELSEWHERE -> CodeBlock.of("$L.encode(out, $L)", kind, value);
    };
  }

  private MethodSpec decode() {
    MethodSpec.Builder method =
        Methods.overriding("decode")
            .returns(model.declaration().type())
            .addParameter(Ir.INSTRUCTION_READER, "in")
            .addStatement("$1T parameters = new $1T(DEFINITION)", Ir.PARAMETERS);
    for (Operand operand : instruction.operands()) {
      ParameterModel parameter = operand.parameter();
      CodeBlock value =
          operand.isList()
              ? CodeBlock.of("in.remaining(() -> $L)", reading(operand))
              : reading(operand);
      CodeBlock set =
          CodeBlock.of("parameters.set($L, $L)", Expressions.reference(parameter), value);
      if (parameter.mayBeAbsent() && !operand.isList() && operand.form() != Form.ELSEWHERE) {
        method.beginControlFlow("if (in.hasMore())").addStatement(set).endControlFlow();
      } else {
        method.addStatement(set);
      }
    }
    return method
        .addStatement("return new $T(parameters)", model.declaration().implementation())
        .build();
  }

  private static CodeBlock reading(Operand operand) {
    CodeBlock kind = Expressions.attributeKind(operand.single());
    return switch (operand.form()) {
      case TYPE_ID -> readingType(((KindModel.OfType) operand.single()).javaType());
      case CONSTANT_ID -> CodeBlock.of("in.constantId($L)", kind);
      case LITERAL -> CodeBlock.of("in.literal($L)", kind);
      case OWN, OWN_CONSTANT_IDS, ELSEWHERE -> CodeBlock.of("$L.decode(in)", kind);
    };
  }

  private static CodeBlock readingType(ClassName type) {
    return type.equals(Ir.TYPE)
        ? CodeBlock.of("in.type()")
        : CodeBlock.of("in.type($T.class)", type);
  }
}
