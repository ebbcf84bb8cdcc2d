package dev.opdef.core.func;

import dev.opdef.core.internal.FunctionValue;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.SymbolUse;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;

/** Turns a function's name into a value, which can be passed on and called. */
@Op(name = "constant")
@ConstantLike
@Pure
@Format("attr-dict $value `:` type(results)")
@Example(
    value =
        """
        func.func private @square(f32) -> f32
        func.func @pick() -> ((f32) -> f32) {
          %f = constant @square : (f32) -> f32
          return %f : (f32) -> f32
        }""",
    gives = "@square")
public interface ConstantOp extends Operation {
  /** The function, which stands in the nearest table of symbols. */
  @Attr
  @SymbolUse(FuncOp.class)
  String value();

  /** The function as a value. */
  @Result(hint = "f")
  Value<Type> function();

  /** The result's type is the {@code function_type} of that function. */
  @Verify
  default void fitsFunction(Diagnostics out, Symbols symbols) {
    FunctionType type = ((FuncOp) symbols.lookup(this, value()).orElseThrow()).functionType();
    out.require(
        type.equals(function().type()),
        "reference to function with mismatched type: @%s is '%s', not '%s'",
        value(),
        type,
        function().type());
  }

  /** Refers to the function. */
  @Evaluate
  default Datum referToFunction(Evaluation run) {
    return new FunctionValue((FuncOp) run.symbols().lookup(this, value()).orElseThrow());
  }
}
