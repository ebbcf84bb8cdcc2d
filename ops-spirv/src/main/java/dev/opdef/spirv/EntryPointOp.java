package dev.opdef.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Describe;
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
@Describe(
    member = "interface",
    as =
        "The global variables that it uses: from SPIR-V 1.4 all of them, and before that those in `Input` and `Output`.")
@Example(
    caption = "Under another name, and with one variable.",
    value =
        """
        spirv.GlobalVariable @color {location = 0 : i32} : !spirv.ptr<vector<4xf32>, Output>
        spirv.func @shade() "None" {
          spirv.Return
        }
        spirv.EntryPoint "Fragment" @shade as "main", @color""")
@Example(
    caption = "Under the function's own name.",
    value =
        """
        spirv.func @main() "None" {
          spirv.Return
        }
        spirv.EntryPoint "Vertex" @main""")
public interface EntryPointOp extends AnyEntryPointOp {
  /**
   * The stage of the pipeline that it serves, such as {@code Vertex}, {@code Fragment} or {@code
   * GLCompute}.
   */
  @Attr
  ExecutionModel executionModel();

  /** The {@code spirv.func} that runs. */
  @Override
  @Attr
  @SymbolUse(FuncOp.class)
  String fn();
}
