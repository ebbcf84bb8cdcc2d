package dev.opdef.spirv.internal;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.definition.Parameter;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.spi.AbstractParameterized;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.spirv.EntryPointOp;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.internal.requirement.Findings;
import dev.opdef.spirv.type.Extent;
import dev.opdef.spirv.type.StructBody;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the sizes of types and of workgroups that specialization constants bring below 1. */
public final class EmptySizes {
  private final DefaultValues values;
  private final Set<Object> seen = new HashSet<>();
  private final List<Diagnostic> errors = new ArrayList<>();

  private EmptySizes(SpirvModuleOp module) {
    values = new DefaultValues(module);
  }

  /** Returns an error for each such size of a valid module, at the first op that has it. */
  public static List<Diagnostic> in(SpirvModuleOp module) {
    EmptySizes search = new EmptySizes(module);
    module.walk(search::checkTypes);
    WorkgroupSizes workgroups = new WorkgroupSizes(module, search.values);
    module.walk(
        EntryPointOp.class,
        entry ->
            workgroups.axesOf(entry).forEach(size -> search.check(size, "its workgroups", entry)));
    return search.errors;
  }

  private void checkTypes(Operation op) {
    op.definition().attributes().forEach(member -> visit(member.types(op), op));
    visit(Values.typesOf(op.results()), op);
  }

  /** Goes by the parameters of a type, so that it knows those of any jar. */
  private void visit(@Nullable Object part, Operation op) {
    if (part instanceof List<?> parts) {
      parts.forEach(each -> visit(each, op));
    } else if (part instanceof FunctionType function) {
      visit(List.of(function.inputs(), function.results()), op);
    } else if (part instanceof StructBody struct) {
      struct.members().forEach(member -> visit(member.type(), op));
    } else if (part instanceof Extent size && seen.add(size)) {
      check(size.constant(), "a type", op);
    } else if (part instanceof AbstractParameterized declared && seen.add(declared)) {
      for (Parameter<?> parameter : AbstractParameterized.definitionOf(declared).parameters()) {
        visit(declared.valueOf(parameter).orElse(null), op);
      }
    }
  }

  private void check(Attribute size, String owner, Operation op) {
    if (size instanceof SymbolRefAttribute) {
      faultOf(size)
          .map(fault -> "has the size %s in %s, which would be %s".formatted(size, owner, fault))
          .ifPresent(message -> errors.add(Findings.at(op, true, message)));
    }
  }

  private Optional<String> faultOf(Attribute size) {
    try {
      return values
          .numbersOf(size)
          .filter(number -> number.elementType() instanceof IntegerType && number.longAt(0) < 1)
          .map(number -> number.longAt(0) + "; the least is 1");
    } catch (EvaluationException noValue) {
      return noValue.reason() == EvaluationException.Reason.UNDEFINED
          ? Optional.of("undefined")
          : Optional.empty();
    }
  }
}
