package dev.opdef.spirv.internal.eval;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.eval.Bindable;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GlobalVariableOp;
import dev.opdef.spirv.constant.ConstantExpression;
import dev.opdef.spirv.constant.ReplicatedSpecConstantOp;
import dev.opdef.spirv.constant.SpecConstantCompositeOp;
import dev.opdef.spirv.constant.SpecConstantOp;
import dev.opdef.spirv.eval.Pointer;
import dev.opdef.spirv.type.PointerType;
import java.util.List;
import java.util.Optional;

/** What the symbols of a module hold in a run: specialization constants and global variables. */
public final class SymbolData {
  private SymbolData() {}

  /** Returns the value of a specialization constant, or the address of a variable. */
  public static Datum of(Operation user, SymbolRefAttribute name, Evaluation run) {
    Operation symbol =
        run.symbols()
            .resolve(user, name)
            .orElseThrow(() -> Refusal.invalid("%s is not defined", name));
    return run.state(symbol, Datum.class, () -> initial(symbol, name, run));
  }

  private static Datum initial(Operation symbol, SymbolRefAttribute name, Evaluation run) {
    Optional<Datum> bound = symbol instanceof Bindable open ? run.bound(open) : Optional.empty();
    if (bound.isPresent()) {
      return bound.get();
    }
    ConstantData constants = ConstantData.at(symbol, run);
    if (symbol instanceof GlobalVariableOp variable) {
      return address(variable, name, constants);
    } else if (symbol instanceof SpecConstantOp scalar) {
      return Tensor.of(scalar.defaultValue());
    } else if (symbol instanceof SpecConstantCompositeOp composite) {
      return constants.ofList(composite.constituents(), composite.type());
    } else if (symbol instanceof ReplicatedSpecConstantOp composite) {
      return constants.replicated(composite.constituent(), composite.type());
    } else if (symbol instanceof ConstantExpression expression) {
      return run.run(expression.body(), List.of()).get(0);
    }
    throw Refusal.noMeaning("only a device knows the value of %s", name);
  }

  private static Datum address(
      GlobalVariableOp variable, SymbolRefAttribute name, ConstantData constants) {
    PointerType type = typed(variable.type());
    if (variable.initializer().isPresent()) {
      return Pointer.to(constants.of(variable.initializer().get(), type.pointeeType()));
    }
    return Pointer.to(
        switch (type.storageClass()) {
          case PRIVATE, WORKGROUP, OUTPUT -> constants.undefined(type.pointeeType());
          default -> new Absent(name + ", which the pipeline supplies; bind data to that name");
        });
  }

  /** Returns the type of a variable's address, which must say what it leads to. */
  public static PointerType typed(Type type) {
    if (type instanceof PointerType pointer) {
      return pointer;
    }
    throw Refusal.noMeaning("memory has no bytes in a run, as an untyped pointer needs");
  }
}
