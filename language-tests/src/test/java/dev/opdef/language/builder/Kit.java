package dev.opdef.language.builder;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Body;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.constraint.I1;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.dsl.trait.ImplicitTerminator;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Ops that give the builder something to decide. */
@Dialect(name = "kit")
public interface Kit extends Operation {
  /** How a window treats the border. */
  @EnumDef(name = "edge", bits = true)
  enum Edge {
    WRAP,
    CLAMP
  }

  /** Makes a value. */
  @Op(name = "source")
  @Example("%x = \"kit.source\"() : () -> i8")
  interface SourceOp extends Kit {
    @Result
    Value<Type> output();
  }

  /** Sums tensors. */
  @Op(name = "sum")
  @SameOperandsAndResultType
  interface SumOp extends Kit {
    @Operand
    Value<TensorType> first();

    @Operand
    List<Value<TensorType>> others();

    @Result
    Value<TensorType> output();
  }

  /** Slides a window. Its members are named as the builder's own variables are. */
  @Op(name = "window")
  @AllTypesMatch({"state", "output"})
  interface WindowOp extends Kit {
    @Operand
    Value<ShapedType> state();

    @Operand
    Optional<Value<Type>> builder();

    @Attr
    List<Long> pad();

    @Attr
    List<Long> stride();

    @Attr
    @Default("3")
    int options();

    @Attr
    Optional<Set<Edge>> edge();

    @Result
    Value<ShapedType> output();
  }

  /** Changes the element type. */
  @Op(name = "cast")
  interface CastOp extends Kit {
    @Operand
    Value<TensorType> input();

    @Result
    Value<TensorType> output();

    @Infer(shapesOnly = true)
    default TensorType infer(Diagnostics out, Type element) {
      return input().type().withElementType(element);
    }
  }

  /** Runs one of two regions. */
  @Op(name = "if")
  @ImplicitTerminator(YieldOp.class)
  @Example(
      """
      "kit.if"(%c) ({
        "kit.yield"() : () -> ()
      }, {}) : (i1) -> ()""")
  interface IfOp extends Kit {
    @Operand
    @I1
    Value<Type> condition();

    @Body(minBlocks = 1)
    Region then();

    @Body
    Region otherwise();
  }

  /** Ends a region. */
  @Op(name = "yield")
  @Terminator
  @HasParent(IfOp.class)
  @Example("\"kit.yield\"(%x) : (f32) -> ()")
  interface YieldOp extends Kit {
    @Operand
    List<Value<Type>> values();
  }

  /** Has the name of a method of every object. */
  @Op(name = "wait")
  interface WaitOp extends Kit {}

  /** Has, in Java, the name of the next op. */
  @Op(name = "go.on")
  interface DottedOp extends Kit {}

  /** Has, in Java, the name of the op before. */
  @Op(name = "go_on")
  interface SnakeOp extends Kit {}
}
