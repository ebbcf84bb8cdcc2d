package dev.opdef.core.func;

import dev.opdef.core.ConditionallyInlinable;
import dev.opdef.core.FunctionLikeOp;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.SymbolUse;
import dev.opdef.dsl.Unit;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Calls;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import java.util.List;

/** Calls a function by its name. */
@Op(name = "call")
@Calls("callee")
@Format("$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)")
@Example(
    value =
        """
        func.func @second(%a: f32, %b: f32) -> f32 {
          return %b : f32
        }
        func.func @main(%x: f32, %y: f32) -> f32 {
          %z = call @second(%y, %x) : (f32, f32) -> f32
          return %z : f32
        }""",
    given = {"1.5", "2.5"},
    gives = "1.5")
public interface CallOp extends CallLikeOp, ConditionallyInlinable {
  /** The function, which stands in the nearest table of symbols. */
  @Attr
  @SymbolUse(FuncOp.class)
  String callee();

  /** A value for each of its parameters. */
  @Operand(name = "operands")
  List<Value<Type>> arguments();

  /** Whether this call must not be inlined. */
  @Attr
  @Unit
  boolean noInline();

  @Override
  default boolean mayInline(Operation call, FunctionLikeOp function) {
    return !noInline();
  }

  /** The operands and the results have the types of the callee's {@code function_type}. */
  @Verify
  default void fitsCallee(Diagnostics out, Symbols symbols) {
    FunctionType type = ((FuncOp) symbols.lookup(this, callee()).orElseThrow()).functionType();
    requireTypes("operand", Values.typesOf(arguments()), type.inputs(), out);
    requireTypes("result", Values.typesOf(results()), type.results(), out);
  }

  /** Runs the callee's body. */
  @Evaluate
  default List<Datum> runCallee(List<Datum> arguments, Evaluation run) {
    return run.call(run.symbols().lookup(this, callee()).orElseThrow(), arguments);
  }

  private void requireTypes(String noun, List<Type> found, List<Type> declared, Diagnostics out) {
    out.require(
        found.size() == declared.size(),
        "incorrect number of %ss for callee: @%s has %s, but the call has %s",
        noun,
        callee(),
        declared.size(),
        found.size());
    for (int i = 0; i < found.size(); i++) {
      out.require(
          found.get(i).equals(declared.get(i)),
          "%s type mismatch at index %s: @%s has '%s', but the call has '%s'",
          noun,
          i,
          callee(),
          declared.get(i),
          found.get(i));
    }
  }
}
