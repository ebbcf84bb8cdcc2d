package dev.opdef.spirv.constant;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GlobalValueOp;
import dev.opdef.spirv.type.AnySpirvType;

/** A value that may be any of its type, and another at each use. */
@Op(name = "Undef")
@Group("Constants")
@Format("attr-dict `:` type($output)")
@Example("%any = spirv.Undef : vector<4xf32>")
public interface UndefOp extends GlobalValueOp {
  /** The value. */
  @Result
  @AnySpirvType
  Value<Type> output();
}
