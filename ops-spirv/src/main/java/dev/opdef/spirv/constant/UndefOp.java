package dev.opdef.spirv.constant;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Obsolete;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.internal.eval.ConstantData;
import dev.opdef.spirv.type.AnySpirvType;

/** A value that may be any of its type, and another at each use. */
@Op(name = "Undef")
@Group("Constants")
@Format("attr-dict `:` type($output)")
@Obsolete(
    "`SPV_KHR_poison_freeze` deprecates it: with that extension, use `spirv.KHR.Poison` and `spirv.KHR.Freeze`.")
@Example("%any = spirv.Undef : vector<4xf32>")
@Example(
    value =
        """
      %any = spirv.Undef : vector<2xf32>
      %half = spirv.CompositeInsert %x, %any[0 : i32] : f32 into vector<2xf32>
      %r = spirv.CompositeExtract %half[0 : i32] : vector<2xf32>""",
    given = "1.5",
    gives = "1.5")
public interface UndefOp extends GlobalValueOp {
  /** A value of the given type that is not specified. */
  @Result
  @AnySpirvType
  Value<Type> output();

  /** Gives a value that can be moved, but not read. */
  @Evaluate
  default Datum datum(Evaluation run) {
    return ConstantData.at(this, run).undefined(output().type());
  }
}
