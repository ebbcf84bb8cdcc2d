package lamp;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Body;
import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.I8;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.DialectType;
import dev.opdef.ir.type.Type;
import java.util.Optional;

/** Controls lamps. */
@Dialect(name = "lamp")
@Specification("https://example.org/lamp#{name}")
public interface Lamp {
  /** How fast a change is. */
  @EnumDef(name = "pace")
  enum Pace {
    /** At once. */
    FAST,
    SLOW
  }

  /** Accepts how bright a lamp is. */
  @Constraint(
      value = "8-bit signless integer or 32-bit float",
      brief = "brightness",
      means = "An `i8` or an `f32`.")
  @AnyOf({I8.class, F32.class})
  @interface Level {}

  /** Some lamps in a row. */
  @TypeDef(name = "row")
  @Format("`<` $count `of` $color `>`")
  @Example("!lamp.row<4 of i8>")
  interface RowType extends DialectType {
    @Param
    int count();

    @Param
    Type color();
  }

  /** Dims lamps to $\frac{1}{2}$ of |level|. */
  @Op(name = "dim", formerNames = "lamp.darken")
  @Group("Light")
  @AllTypesMatch({"lamps", "dimmed"})
  @Format("$pace $lamps `,` $level attr-dict `:` type($lamps) `,` type($level)")
  @Example("%b = lamp.dim <FAST> %a, %level : <4 of i8>, f32")
  interface DimOp extends Operation {
    /** One of {@code FAST | SLOW}. */
    @Attr
    Pace pace();

    @Attr
    Optional<String> label();

    @Operand
    Value<RowType> lamps();

    @Operand
    @Level
    Value<Type> level();

    @Result
    Value<RowType> dimmed();
  }

  /** Makes its changes at once. */
  @Op(name = "scene")
  @Format("$body attr-dict")
  @Example("lamp.scene { lamp.end }")
  interface SceneOp extends Operation {
    @Body(minBlocks = 1, maxBlocks = 1)
    Region body();
  }

  /** Ends a scene. */
  @Op(name = "end")
  @Terminator
  @HasParent(SceneOp.class)
  @Format("attr-dict")
  @Example("lamp.end")
  interface EndOp extends Operation {}
}
