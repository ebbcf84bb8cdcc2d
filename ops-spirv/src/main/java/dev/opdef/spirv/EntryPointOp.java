package dev.opdef.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.SymbolUse;
import dev.opdef.spirv.enums.ExecutionModel;
import dev.opdef.spirv.internal.syntax.ModuleText;

/** Offers a function as a shader stage or a kernel. */
@Op(name = "EntryPoint")
@BytecodeLayout({"execution_model", "fn", "interface"})
@Group("Module structure")
@Format(
    value =
        """
        custom<ExecutionModel>($execution_model) $fn (`as` $name^)?
        `` custom<Interface>($interface) attr-dict""",
    custom = ModuleText.class)
@Example(
    """
    spirv.GlobalVariable @color {location = 0 : i32} : !spirv.ptr<vector<4xf32>, Output>
    spirv.func @shade() "None" {
      spirv.Return
    }
    spirv.EntryPoint "Fragment" @shade as "main", @color""")
public interface EntryPointOp extends AnyEntryPointOp {
  /** The stage. */
  @Attr
  ExecutionModel executionModel();

  /** The function. */
  @Override
  @Attr
  @SymbolUse(FuncOp.class)
  String fn();
}
