package dev.opdef.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.SymbolUse;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.syntax.ModuleText;

/** Offers a graph to the client, with one variable for each input and then each output. */
@Op(name = "ARM.GraphEntryPoint")
@Specification(ExtensionPages.ARM_GRAPH)
@BytecodeLayout({"fn", "interface"})
@Format(
    value = "$fn (`as` $name^)? `` custom<Interface>($interface) attr-dict",
    custom = ModuleText.class)
@Describe(
    member = "interface",
    as = "A global variable for each of the graph's inputs, and then for each of its outputs.")
@Example(
    """
    spirv.GlobalVariable @in bind(0, 0) : !spirv.ptr<!spirv.arm.tensor<4xi8>, UniformConstant>
    spirv.GlobalVariable @out bind(0, 1) : !spirv.ptr<!spirv.arm.tensor<4xi8>, UniformConstant>
    spirv.ARM.GraphEntryPoint @pass, @in, @out
    spirv.ARM.Graph @pass(%x: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> {
      spirv.ARM.GraphOutputs %x : !spirv.arm.tensor<4xi8>
    }""")
@Example(
    caption = "Under a name other than that of its graph.",
    value =
        """
        spirv.GlobalVariable @in bind(0, 0) : !spirv.ptr<!spirv.arm.tensor<4xi8>, UniformConstant>
        spirv.GlobalVariable @out bind(0, 1) : !spirv.ptr<!spirv.arm.tensor<4xi8>, UniformConstant>
        spirv.ARM.GraphEntryPoint @pass as "main", @in, @out
        spirv.ARM.Graph @pass(%x: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> {
          spirv.ARM.GraphOutputs %x : !spirv.arm.tensor<4xi8>
        }""")
public interface GraphEntryPointOp extends AnyGraphOp, AnyEntryPointOp {
  /** The {@code spirv.ARM.Graph} that runs. */
  @Override
  @Attr
  @SymbolUse(GraphOp.class)
  String fn();
}
