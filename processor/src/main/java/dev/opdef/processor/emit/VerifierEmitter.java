package dev.opdef.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.Inference;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.TraitModel;
import dev.opdef.processor.model.VerifierModel;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes an op's checks, in the order in which MLIR makes them. */
final class VerifierEmitter {
  private final OpModel op;
  private final Map<TraitModel, String> traits;
  private final Expressions expressions;

  VerifierEmitter(OpModel op, Map<TraitModel, String> traits, Expressions expressions) {
    this.op = op;
    this.traits = traits;
    this.expressions = expressions;
  }

  List<MethodSpec> methods() {
    return Stream.of(
            method("verify", ofOp()),
            method("verifyRegions", ofRegions()),
            method(
                "verifySymbolUses",
                ofSymbols(),
                ParameterSpec.builder(Ir.SYMBOLS, "symbols").build()))
        .filter(method -> !method.code().isEmpty())
        .toList();
  }

  boolean usesSymbols() {
    return !ofSymbols().isEmpty();
  }

  private static MethodSpec method(String name, CodeBlock body, ParameterSpec... between) {
    return Methods.overriding(name)
        .addParameter(Ir.OPERATION, "op")
        .addParameters(List.of(between))
        .addParameter(Ir.DIAGNOSTICS, "out")
        .addCode(body)
        .build();
  }

  private CodeBlock ofOp() {
    CodeBlock.Builder code = CodeBlock.builder().addStatement("verifyCounts(op, out)");
    addTraits(code, TraitModel.Check.STRUCTURE, "$L.rule().verifyStructure(op, out)");
    Stream.of(op.attributes(), op.operands(), op.results())
        .flatMap(List::stream)
        .forEach(member -> code.addStatement("$L.verify(op, out)", Expressions.reference(member)));
    addTraits(code, TraitModel.Check.PREDICATE, "require($L, op, out)");
    op.regions().stream()
        .filter(region -> region.minBlocks() > 0 || region.maxBlocks() < Integer.MAX_VALUE)
        .forEach(region -> code.addStatement("$L.verify(op, out)", Expressions.reference(region)));
    addTraits(code, TraitModel.Check.RULE, "$L.rule().verify(op, out)");
    addMethods(code, VerifierModel.Phase.OP);
    if (op.inference().orElse(null) instanceof Inference.ByMethod rule && rule.verified()) {
      code.addStatement("verifyInferred(op, /* shapesOnly= */ $L, out)", rule.shapesOnly());
    }
    return code.build();
  }

  private CodeBlock ofRegions() {
    CodeBlock.Builder code = CodeBlock.builder();
    addTraits(code, TraitModel.Check.REGIONS, "$L.rule().verifyRegions(op, out)");
    addMethods(code, VerifierModel.Phase.REGIONS);
    return code.build();
  }

  private CodeBlock ofSymbols() {
    CodeBlock.Builder code = CodeBlock.builder();
    for (AttributeModel attribute : op.attributes()) {
      attribute
          .symbolKinds()
          .map(kinds -> expressions.of(new Argument.ListOf(List.copyOf(kinds))))
          .ifPresent(
              kinds ->
                  code.addStatement(
                      "verifySymbols(op, $L, $L, symbols, out)",
                      Expressions.reference(attribute),
                      kinds));
    }
    addMethods(code, VerifierModel.Phase.SYMBOLS);
    return code.build();
  }

  private void addTraits(CodeBlock.Builder code, TraitModel.Check check, String statement) {
    traits.forEach(
        (trait, constant) -> {
          if (trait.checks().contains(check)) {
            code.addStatement(statement, constant);
          }
        });
  }

  private void addMethods(CodeBlock.Builder code, VerifierModel.Phase phase) {
    for (VerifierModel verifier : op.verifiers()) {
      if (verifier.phase() == phase) {
        String arguments =
            phase != VerifierModel.Phase.SYMBOLS
                ? "out"
                : verifier.symbolsFirst() ? "symbols, out" : "out, symbols";
        code.addStatement("($L).$L($L)", BehaviorEmitter.typed(op), verifier.method(), arguments);
      }
    }
  }
}
