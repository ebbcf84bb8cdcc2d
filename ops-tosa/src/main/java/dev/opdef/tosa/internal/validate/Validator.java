package dev.opdef.tosa.internal.validate;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.core.quant.QuantizedType;
import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.Extension;
import dev.opdef.tosa.Level;
import dev.opdef.tosa.ShapeType;
import dev.opdef.tosa.SpecificationVersion;
import dev.opdef.tosa.TargetEnv;
import dev.opdef.tosa.TosaOp;
import dev.opdef.tosa.ValidationOption;
import dev.opdef.tosa.internal.Constants;
import dev.opdef.tosa.internal.Levels;
import dev.opdef.tosa.internal.ZeroPoints;
import dev.opdef.tosa.rule.GatedValue;
import dev.opdef.tosa.rule.LevelBound;
import dev.opdef.tosa.rule.ZeroPointRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks each tosa op against one target, and reports the first fault of each. */
public final class Validator {
  private static final Set<Integer> UNSIGNED_WIDTHS = Set.of(8, 16, 32);

  private final TargetEnv target;
  private final boolean strict;
  private final boolean checksCombinations;
  private final boolean checksSignatures;
  private final boolean dynamic;
  private final Map<OpDefinition, OpFacts> facts = new HashMap<>();
  private final Set<Type> legalElements = new HashSet<>();
  private final List<Diagnostic> errors = new ArrayList<>();

  private Validator(TargetEnv target, Set<ValidationOption> options) {
    this.target = target;
    strict = options.contains(ValidationOption.STRICT);
    checksCombinations = !options.contains(ValidationOption.ALLOW_INVALID_TYPE_COMBINATIONS);
    checksSignatures = options.contains(ValidationOption.FUNCTION_SIGNATURES);
    dynamic = target.extensions().contains(Extension.EXT_DYNAMIC);
  }

  /** Returns the errors of {@code root}, which must be valid IR, and all inside it. */
  public static List<Diagnostic> validate(
      Operation root, TargetEnv target, Set<ValidationOption> options) {
    List<Diagnostic> targetErrors =
        faultsOf(target).stream().map(fault -> Diagnostic.error(root.location(), fault)).toList();
    if (!targetErrors.isEmpty()) {
      return targetErrors;
    }
    Validator validator = new Validator(target, options);
    root.walk(validator::visit);
    return List.copyOf(validator.errors);
  }

  /** Returns why the parts of a target do not go together. */
  static List<String> faultsOf(TargetEnv target) {
    List<String> faults = new ArrayList<>();
    for (Extension extension : target.extensions()) {
      Requirement needs = new Requirement(extension.since(), extension.profiles(), List.of());
      String name = "extension '" + Spellings.of(extension) + "'";
      if (!needs.hasVersion(target)) {
        faults.add(
            name
                + " is not compatible with the target version "
                + Spellings.of(target.specificationVersion())
                + ", minimum required version is "
                + Spellings.of(extension.since()));
      } else if (!needs.hasProfile(target)) {
        faults.add(
            "use of "
                + name
                + " requires any of profiles: "
                + extension.profiles().stream().map(Spellings::of).toList()
                + " to be enabled in the target");
      }
    }
    return faults;
  }

  private void visit(Operation op) {
    try {
      if (op instanceof TosaOp tosa) {
        check(tosa, facts.computeIfAbsent(op.definition(), OpFacts::of), Diagnostics.of(op));
      } else if (checksSignatures && op instanceof FunctionLikeOp function) {
        Diagnostics out = Diagnostics.of(op);
        function.functionType().inputs().forEach(type -> checkSignature("argument", type, out));
        function.functionType().results().forEach(type -> checkSignature("result", type, out));
      }
    } catch (DiagnosticException e) {
      errors.addAll(e.diagnostics());
    }
  }

  private void check(TosaOp op, OpFacts known, Diagnostics out) {
    boolean unsigned = known.takesUnsigned() && !strict;
    for (int i = 0; i < op.operandCount(); i++) {
      checkElement(op.operand(i).type(), unsigned, out);
    }
    for (int i = 0; i < op.resultCount(); i++) {
      checkElement(op.result(i).type(), unsigned, out);
    }
    checkSupport(op, known.table(), out);
    checkConstants(op, known, out);
    checkLevel(op, known, out);
    for (GatedValue gate : known.gates()) {
      Requirement needs = OpFacts.requirementOf(gate);
      if (gate.appliesTo(op) && !needs.isMetBy(target)) {
        throw out.error(
            "failed attribute check: "
                + gate.attribute()
                + " = "
                + gate.is()
                + " "
                + Requirement.explain(List.of(needs), target));
      }
    }
    if (strict) {
      op.checkErrorConditions(out);
    }
  }

  private void checkConstants(TosaOp op, OpFacts known, Diagnostics out) {
    List<ValueMember> variable = known.variableOperands(op, dynamic);
    if (!variable.isEmpty()) {
      ValueMember operand = variable.get(0);
      throw out.error(
          "expected compile time resolvable constant, but got variable value for operand #"
              + position(op, operand)
              + " ("
              + operand
              + ")"
              + OpFacts.unregisteredSource(op, operand)
                  .map(source -> "; " + whyUnknown(source))
                  .orElse(""));
    }
    for (ZeroPointRule rule : known.zeroPoints()) {
      ZeroPoints.requireZeroUnlessInt8(op, rule.of(), rule.is(), Constants.KNOWN, out);
    }
  }

  static String whyUnknown(Operation unregistered) {
    return "'"
        + unregistered.operationName()
        + "' is unregistered, so it does not count as a constant; if it is one, load its dialect";
  }

  private static int position(Operation op, ValueMember operand) {
    return op.definition().operands().subList(0, operand.index()).stream()
        .mapToInt(each -> each.count(op))
        .sum();
  }

  private void checkElement(Type type, boolean unsigned, Diagnostics out) {
    Type element = ShapedType.elementTypeOrSelf(type);
    if (element instanceof ShapeType || legalElements.contains(element)) {
      return;
    }
    boolean legal = Element.of(element).isPresent();
    if (element instanceof IntegerType integer && !integer.isSignless()) {
      legal = unsigned && integer.isUnsigned() && UNSIGNED_WIDTHS.contains(integer.width());
    } else if (legal) {
      legalElements.add(element);
    }
    out.require(
        legal,
        "is not profile-aligned: element type '%s' is not legal%s",
        element,
        element instanceof QuantizedType ? "; --tosa-strip-quant-types leaves its integers" : "");
  }

  private void checkSupport(TosaOp op, SupportTable table, Diagnostics out) {
    List<Requirement> alternatives = table.alternatives(op);
    if (alternatives.isEmpty()) {
      if (checksCombinations && table.hasRows()) {
        throw out.error(table.explainMismatch(op));
      }
    } else if (strict && !meetsOne(alternatives)) {
      throw out.error("illegal: " + Requirement.explain(alternatives, target));
    }
  }

  private boolean meetsOne(List<Requirement> alternatives) {
    for (Requirement each : alternatives) {
      if (each.isMetBy(target)) {
        return true;
      }
    }
    return false;
  }

  private void checkLevel(TosaOp op, OpFacts known, Diagnostics out) {
    for (int i = 0; i < op.operandCount(); i++) {
      checkTensor("operand", op.operand(i).type(), out);
    }
    for (int i = 0; i < op.resultCount(); i++) {
      checkTensor("result", op.result(i).type(), out);
    }
    op.checkLevel(target.level(), out);
    for (LevelBound bound : known.bounds()) {
      bound.check(op, target.level(), out);
    }
  }

  private void checkTensor(String role, Type type, Diagnostics out) {
    if (type instanceof ShapedType tensor) {
      Levels.requireTensor(role, tensor, target.level(), out);
      if (!tensor.shape().isStatic()
          && target.level() != Level.NONE
          && target.specificationVersion() == SpecificationVersion.V1_0) {
        throw out.error(
            "failed level check: "
                + role
                + " shape dimension cannot be dynamic when targeting TOSA specification version 1.0 or below");
      }
    }
  }

  private void checkSignature(String role, Type type, Diagnostics out) {
    out.require(
        !(type instanceof ShapeType), "needs each %s to be a tensor, but got '%s'", role, type);
    out.require(
        !(type instanceof ShapedType tensor
            && tensor.hasRank()
            && Arrays.stream(tensor.shape().toArray()).anyMatch(size -> size == 0)),
        "needs each %s to have no dimension of size 0, but got '%s'",
        role,
        type);
    checkElement(type, !strict, out);
    checkTensor(role, type, out);
  }
}
