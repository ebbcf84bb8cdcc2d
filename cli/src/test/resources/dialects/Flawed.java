package flawed;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OpSyntax;
import dev.opdef.ir.type.DialectType;
import dev.opdef.ir.type.Type;
import java.util.Optional;

/** Has one example for each way to fail. */
@Dialect(name = "flawed")
public interface Flawed {
  /** Takes a float. */
  @Op(name = "use")
  @Format("$x attr-dict `:` type($x)")
  @Example("flawed.use %x : f32")
  @Example("flawed.use %x : i8")
  @Example("flawed.use %x f32")
  @Example("flawed.lossy")
  interface UseOp extends Operation {
    @Operand
    @F32
    Value<Type> x();
  }

  /** Forgets to print its attribute. */
  @Op(name = "lossy")
  @Syntax(LossyText.class)
  @Example("flawed.lossy {count = 1 : i32}")
  interface LossyOp extends Operation {
    @Attr
    Optional<Integer> count();
  }

  /** Has no example. */
  @Op(name = "bare")
  interface BareOp extends Operation {}

  /** Holds a type. */
  @TypeDef(name = "box")
  @Example("!flawed.box<i8>")
  @Example("tuple<!flawed.box<f32>>")
  @Example("i32")
  interface BoxType extends DialectType {
    @Param
    Type content();
  }

  /** Reads what it does not write. */
  final class LossyText implements OpSyntax<LossyOp> {
    @Override
    public void parse(OpParser parser, OperationState state) {
      parser.attrDict(state);
    }

    @Override
    public void print(OpPrinter printer, LossyOp op) {}
  }
}
