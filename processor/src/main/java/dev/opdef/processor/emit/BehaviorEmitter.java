package dev.opdef.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.dsl.trait.ImplicitTerminator;
import dev.opdef.processor.check.Losslessness;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.EntryArgumentsModel;
import dev.opdef.processor.model.Inference;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.RegionModel;
import dev.opdef.processor.model.SyntaxModel;
import dev.opdef.processor.model.TraitModel;
import dev.opdef.processor.model.ValueModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/**
 * Writes an op's parser, printer, verifier, inference, encoder and decoder, as one nested class.
 */
final class BehaviorEmitter {
  private static final TypeName TYPES = Ir.generic(List.class, Ir.TYPE);

  private final OpModel op;
  private final VerifierEmitter verifiers;
  private final TypeSpec.Builder type =
      TypeSpec.classBuilder("Behavior")
          .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
          .superclass(Ir.OP_BEHAVIOR);

  BehaviorEmitter(OpModel op, Map<TraitModel, String> traitConstants, Expressions expressions) {
    this.op = op;
    verifiers = new VerifierEmitter(op, traitConstants, expressions);
  }

  /** Returns the expression for the parameter {@code op} as its declared interface. */
  static CodeBlock typed(OpModel op) {
    return CodeBlock.of("($T) op", op.declaration().type());
  }

  TypeSpec emit() {
    type.addMethod(
        Methods.overriding("create")
            .returns(Ir.ABSTRACT_OPERATION)
            .addParameter(Ir.OPERATION_STATE, "state")
            .addStatement("return new $T(state)", op.declaration().implementation())
            .build());
    addSyntax();
    type.addMethods(verifiers.methods());
    if (verifiers.usesSymbols()) {
      addAnswer("usesSymbols");
    }
    op.inference().ifPresent(this::addInference);
    if (!op.meanings().isEmpty()) {
      addAnswer("hasMeaning");
      if (op.meanings().stream().anyMatch(meaning -> meaning.liftedResult().isPresent())) {
        addAnswer("isLifted");
      }
      type.addMethod(new MeaningEmitter(op).emit());
    }
    type.addMethods(RetiredEmitter.methods(op.retiredForms()));
    addResultNames();
    addRegions();
    PropertyLayoutEmitter.emit(op).ifPresent(type::addMethod);
    if (op.opcode().isPresent() || op.encoding().isPresent()) {
      addEncoding();
    }
    return type.build();
  }

  private void addAnswer(String question) {
    type.addMethod(
        Methods.overriding(question).returns(boolean.class).addStatement("return true").build());
  }

  private void addSyntax() {
    MethodSpec.Builder parse =
        Methods.overriding("parse")
            .addParameter(Ir.OP_PARSER, "parser")
            .addParameter(Ir.OPERATION_STATE, "state");
    MethodSpec.Builder print =
        Methods.overriding("print")
            .addParameter(Ir.OP_PRINTER, "printer")
            .addParameter(Ir.OPERATION, "op");
    if (op.syntax() instanceof SyntaxModel.Formatted format) {
      parse.addCode(ParserEmitter.ofOp(op, format));
      print.addCode(PrinterEmitter.ofOp(op, format));
      PrinterEmitter.losesNothing(format)
          .ifPresent(
              test ->
                  type.addMethod(
                      Methods.overriding("fitsSyntax")
                          .returns(boolean.class)
                          .addParameter(Ir.OPERATION, "op")
                          .addStatement("return $L", test)
                          .build()));
    } else if (op.syntax() instanceof SyntaxModel.HandWritten syntax) {
      parse.addStatement("new $T().parse(parser, state)", syntax.javaType());
      print.addStatement("new $T().print(printer, $L)", syntax.javaType(), typed(op));
    } else {
      return;
    }
    addAnswer("hasSyntax");
    if (Losslessness.isKnown(op)) {
      addAnswer("isLossless");
    }
    type.addMethod(parse.build()).addMethod(print.build());
  }

  private void addInference(Inference inference) {
    MethodSpec.Builder method =
        Methods.overriding("inferResultTypes")
            .returns(TYPES)
            .addParameter(Ir.OPERATION, "op")
            .addParameter(Ir.TYPE, "elementType")
            .addParameter(Ir.DIAGNOSTICS, "out");
    if (inference instanceof Inference.ByMethod rule) {
      List<String> arguments = new ArrayList<>();
      if (rule.takesDiagnostics()) {
        arguments.add("out");
      }
      if (rule.takesElementType()) {
        arguments.add("given(elementType, out)");
      }
      method.addStatement(
          "return $T.$L(($L).$L($L))",
          List.class,
          rule.returnsList() ? "copyOf" : "of",
          typed(op),
          rule.method(),
          String.join(", ", arguments));
    } else {
      method.addCode(InferenceCode.of(op, (Inference.ByTraits) inference));
    }
    addAnswer("infersResultTypes");
    type.addMethod(method.build());
  }

  private void addResultNames() {
    List<ValueModel> hinted =
        op.results().stream().filter(result -> !result.hint().isEmpty()).toList();
    if (hinted.isEmpty() && op.resultName().isEmpty()) {
      return;
    }
    MethodSpec.Builder method =
        Methods.overriding("resultName")
            .returns(String.class)
            .addParameter(Ir.OPERATION, "op")
            .addParameter(int.class, "index");
    for (ValueModel result : hinted) {
      method
          .beginControlFlow("if ($L.startsAt(op, index))", Expressions.reference(result))
          .addStatement("return $S", result.hint())
          .endControlFlow();
    }
    op.resultName()
        .ifPresentOrElse(
            named -> method.addStatement("return index == 0 ? ($L).$L() : \"\"", typed(op), named),
            () -> method.addStatement("return \"\""));
    type.addMethod(method.build());
  }

  private void addRegions() {
    if (!op.entryArguments().isEmpty()) {
      MethodSpec.Builder method =
          Methods.overriding("entryArguments")
              .returns(TYPES)
              .addParameter(Ir.OPERATION, "op")
              .addParameter(int.class, "region");
      for (RegionModel region : op.regions()) {
        EntryArgumentsModel source = op.entryArguments().get(region.name());
        if (source != null) {
          String index = region.index() == 0 ? "region" : "region - " + region.index();
          method
              .beginControlFlow(
                  "if (region $L $L)", region.variadic() ? ">=" : "==", region.index())
              .addStatement(
                  "return $T.copyOf(($L).$L($L))",
                  List.class,
                  typed(op),
                  source.method(),
                  source.takesIndex() ? index : "")
              .endControlFlow();
        }
      }
      type.addMethod(method.addStatement("return $T.of()", List.class).build());
    }
    if (op.trait(ImplicitTerminator.class).map(trait -> trait.argument("value")).orElse(null)
        instanceof Argument.OpRef terminator) {
      type.addMethod(
          Methods.overriding("implicitTerminator")
              .returns(Ir.OP_DEFINITION)
              .addStatement("return $T.DEFINITION", Names.implementation(terminator.type()))
              .build());
    }
  }

  private void addEncoding() {
    MethodSpec.Builder encode =
        Methods.overriding("encode")
            .addParameter(Ir.INSTRUCTION_WRITER, "out")
            .addParameter(Ir.OPERATION, "op");
    MethodSpec.Builder decode =
        Methods.overriding("decode")
            .addParameter(Ir.INSTRUCTION_READER, "in")
            .addParameter(Ir.OPERATION_STATE, "state");
    if (op.encoding().isPresent()) {
      encode.addStatement("new $T().encode(out, $L)", op.encoding().get(), typed(op));
      decode.addStatement("new $T().decode(in, state)", op.encoding().get());
    } else {
      for (MemberModel member : op.encodedMembers()) {
        encode.addStatement("out.$L($L, op)", wordsOf(member), Expressions.reference(member));
        decode.addStatement("in.$L($L, state)", wordsOf(member), Expressions.reference(member));
      }
    }
    type.addMethod(encode.build()).addMethod(decode.build());
  }

  /** Returns the method, of the reader and the writer alike, that handles a member's words. */
  private static String wordsOf(MemberModel member) {
    if (member instanceof AttributeModel attribute) {
      return attribute.wire() == AttributeModel.Wire.LITERAL ? "literal" : "constantId";
    }
    return member instanceof ValueModel ? "operands" : "labels";
  }
}
